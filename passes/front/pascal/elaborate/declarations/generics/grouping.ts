/** Gathers the definitions of each specialisation into the form that says where they came from. */

import * as tree from "../../../../../../languages/generated/Typed.ts";
import { parameterNames } from "../../../../../../languages/pascal/generics.ts";
import { symbolOf } from "../../../../../../languages/tree/mentions.ts";
import type { Context } from "../../context.ts";
import { chainOf } from "../../symbols/templates.ts";
import type { Instance } from "./instances.ts";

/** The forms, still without their definitions. They put their arguments in the table of types. */
export const headingsOf = (cx: Context, instances: readonly Instance[]): tree.Specialisation[] =>
  instances.map(({ specialisation }) => {
    const { template, name, args } = specialisation;
    const { node, parameters } = template;
    // A use in the runtime has no span.
    const use = chainOf(specialisation).find((each) => each.use !== 0)?.use ?? 0;
    const types = args.map((type) => cx.id(type));
    return tree.Specialisation(name, tree.Template(node.name, parameterNames(parameters), node.span), types, [], use);
  });

export function grouped(
  program: tree.Program,
  instances: readonly Instance[],
  headings: readonly tree.Specialisation[],
): tree.Program {
  const groups = instances.map((): tree.Definition[] => []);
  const groupOf = new Map(
    instances.flatMap(({ specialisation }, at) => Array.from(specialisation.symbols, (symbol) => [symbol, groups[at]])),
  );
  const others: tree.Definition[] = [];
  for (const definition of program.definitions) (groupOf.get(symbolOf(definition)) ?? others).push(definition);
  const specialisations = headings.map((heading, at) => ({ ...heading, definitions: groups[at] }));
  return { ...program, definitions: [...specialisations, ...others] };
}
