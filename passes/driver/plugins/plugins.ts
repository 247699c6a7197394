/** Users' passes, which join the route and are checked and blamed like any other. */

import type { Invariant, Violation } from "../../../languages/kit/invariant.ts";
import type { Language, LanguageTypes } from "../../../languages/kit/language.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { type Breach, languageBreach } from "../checking.ts";
import type { Plan, Step } from "../compilation.ts";
import { PluginFault, WrongCall } from "../errors.ts";
import type { WholePass } from "../pass.ts";
import { schemaFault } from "../schemas.ts";

export interface PluginInvariant<Program = Node> {
  readonly name: string;
  readonly summary?: string;
  /** Nothing or true if it holds; otherwise false, or what is wrong. */
  check(program: Program): Violation | string | boolean | null | undefined;
}

/** A part of a built-in language: the same, without some forms. */
export interface NarrowerLanguage {
  readonly name: string;
  readonly remove?: readonly string[];
}

export type Plugin<Input = Node, Output = Node> = {
  readonly name: string;
  readonly summary?: string;
  /** Takes and gives plain JSON data. It may change its argument, which is a copy. */
  run(program: Input): Output;
  readonly invariants?: readonly PluginInvariant<Output>[];
  readonly to?: NarrowerLanguage;
} & ({ readonly after: string; readonly replace?: never } | { readonly replace: string; readonly after?: never });

/** Calls a plug-in's code. It may throw if that takes too long, and add to an error where it was thrown. */
export type Supervisor = <T>(work: () => T) => T;

/** A plug-in's output fits the schema, but breaks an invariant of its language. */
export class IllTypedOutput extends PluginFault {
  readonly breach: Breach;

  constructor(plugin: string, language: string, breach: Breach) {
    super(plugin, `what it gave is not a program in ${language} (${breach.invariant}): ${breach.message}`);
    this.breach = breach;
  }
}

/** The first node of one of the forms. */
function findForm(data: unknown, kinds: readonly string[]): Node | undefined {
  if (typeof data !== "object" || data === null) return undefined;
  if ("kind" in data && typeof data.kind === "string" && kinds.includes(data.kind)) {
    return { kind: data.kind, span: "span" in data ? Number(data.span) : 0 };
  }
  for (const part of Object.values(data)) {
    const found = findForm(part, kinds);
    if (found) return found;
  }
  return undefined;
}

const fitsLanguage = ({ name, remove = [] }: NarrowerLanguage): Invariant => ({
  name: `fits-${name}`,
  summary: `None of these forms remains: ${remove.join(", ")}.`,
  check(program) {
    const node = findForm(program, remove);
    return node && { message: `${name} has no form ${node.kind}`, node };
  },
});

function stepFor(plugin: Plugin, from: Language, to: Language, anchor: Step, supervised: Supervisor): Step {
  const { name, summary = "A plug-in.", invariants = [] } = plugin;
  function guarded<T>(work: () => T): T {
    try {
      return supervised(work);
    } catch (error) {
      throw new PluginFault(name, error);
    }
  }
  const pass: WholePass<LanguageTypes, LanguageTypes> = {
    ...{ name, summary, from, to: { ...to, name: plugin.to?.name ?? to.name } },
    run(program) {
      const json = guarded(() => {
        const output: unknown = plugin.run(JSON.parse(JSON.stringify(program)));
        if (output === undefined || output instanceof Promise)
          throw new Error(`\`run\` must return the program, but it returned ${output ? "a promise" : "nothing"}`);
        return JSON.stringify(output) ?? "null";
      });
      const result: Node = JSON.parse(json);
      const fault = schemaFault(to.name, result);
      if (fault) throw new PluginFault(name, `what it gave is not a program in ${to.name}: ${fault}`);
      return result;
    },
  };
  const own = invariants.map(
    ({ name, summary = "", check }): Invariant => ({
      name,
      summary,
      check(program) {
        const found = guarded(() => check(JSON.parse(JSON.stringify(program)))) ?? true;
        if (found === true) return undefined;
        return typeof found === "object" ? found : { message: found || `${name} does not hold` };
      },
    }),
  );
  const narrower = plugin.to ? [fitsLanguage(plugin.to)] : [];
  return {
    pass,
    builtIn: plugin.after ? null : anchor.builtIn,
    isPlugin: true,
    language: to.name,
    vet(output) {
      const breach = languageBreach(output);
      if (breach) throw new IllTypedOutput(name, to.name, breach);
    },
    invariants: [...narrower, ...own],
  };
}

/** A plug-in comes after those already added at the same point. */
export function addPlugin(plan: Plan, plugin: Plugin, supervised: Supervisor): Plan {
  const { steps } = plan;
  const wanted = plugin.after ?? plugin.replace;
  const index = steps.findIndex(({ pass, builtIn }) => pass.name === wanted || builtIn?.name === wanted);
  if (index < 0) throw new WrongCall(`the plug-in ${plugin.name} names the pass ${wanted}, which is not on this route`);
  if (steps.some(({ pass }, at) => pass.name === plugin.name && (plugin.after || at !== index))) {
    throw new WrongCall(`the plug-in ${plugin.name} needs another name: the route has a pass of that name`);
  }
  const languageAt = (at: number): Language =>
    steps.findLast(({ builtIn }, each) => builtIn && each <= at)?.builtIn?.to ?? steps[0].pass.from;
  const language = languageAt(index);
  if (!plugin.after) {
    return {
      ...plan,
      steps: steps.with(index, stepFor(plugin, steps[index].pass.from, language, steps[index], supervised)),
    };
  }
  let next = index + 1;
  while (steps[next]?.builtIn === null) next++;
  return {
    ...plan,
    steps: steps.toSpliced(next, 0, stepFor(plugin, steps[next - 1].pass.to, language, steps[index], supervised)),
  };
}
