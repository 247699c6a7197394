/** What plug-ins are written with. In the explorer, this is all that they can import from "nanopas". */
import type { Language, LanguageTypes } from "../../languages/kit/language.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { OwnLanguage } from "../../languages/own/language.ts";
import { withForms } from "../../languages/own/traversal.ts";
import type { Plugin } from "../../passes/driver/plugins/plugin.ts";

/** Types a plug-in's programs by their languages, such as `Typed` from "nanopas/languages/Typed". */
export function definePlugin<From extends LanguageTypes, To extends LanguageTypes = From>(
  _languages: Language<From> | readonly [Language<From>, Language<To>],
  plugin: Plugin<NoInfer<From>["program"], NoInfer<To>["program"]>,
): Plugin {
  return plugin;
}

/** `Part`, with `Own` allowed wherever a `Sort` is. */
type Widened<Part, Sort, Own> = Part extends readonly (infer Item)[]
  ? readonly Widened<Item, Sort, Own>[]
  : Part extends Node
    ? WidenedFields<Part, Sort, Own> | (Part extends Sort ? WidenedFields<Own, Sort, Own> : never)
    : Part;

type WidenedFields<Part, Sort, Own> = { readonly [Field in keyof Part]: Widened<Part[Field], Sort, Own> };

type Walkable = LanguageTypes & { readonly node: Node };

/** The types of the language `L`, with the forms `Own` added to its sort `Sort`. */
export interface Extended<L extends Walkable, Sort, Own> {
  readonly is: object;
  readonly program: Extract<Widened<L["program"], Sort, Own>, Node>;
  readonly definition: Extract<Widened<L["definition"], Sort, Own>, Node>;
  readonly node: Extract<Widened<L["node"], Sort, Own>, Node>;
}

/**
 * A language of one's own, for a plug-in's `to`, for `definePlugin` and for `transform`. In TypeScript, name the language,
 * the sort and the new forms: `defineLanguage<Ssa, Instruction, Rotate>(Ssa, { name, add })`.
 */
export function defineLanguage<L extends Walkable, Sort = never, Own extends Node = never>(
  { family, traversal }: Language<L>,
  own: OwnLanguage,
): Language<Extended<L, Sort, Own>> & OwnLanguage {
  const kinds = Object.values(own.add ?? {}).flatMap(Object.keys);
  return { ...own, family, traversal: withForms(traversal, kinds), removes: own.remove ?? [] };
}

/** Rebuilds a program from the leaves up. `change` gets each node with its children already changed. */
export function transform<L extends Walkable>(
  { traversal }: Language<L>,
  program: NoInfer<L>["program"],
  change: (node: NoInfer<L>["node"]) => NoInfer<L>["node"],
): L["program"] {
  const visit = (node: Node): Node => change(traversal.map[node.kind](node, visit));
  return visit(program);
}
