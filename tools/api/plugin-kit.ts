/** What plug-ins are written with. In the explorer, this is all that they can import from "nanopas". */
import type { Language, LanguageTypes } from "../../languages/kit/language.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { Plugin } from "../../passes/driver/plugins/plugins.ts";

/** Types a plug-in's programs by their languages, such as `Typed` from "nanopas/languages/Typed". */
export function definePlugin<From extends LanguageTypes, To extends LanguageTypes = From>(
  _languages: Language<From> | readonly [Language<From>, Language<To>],
  plugin: Plugin<NoInfer<From>["program"], NoInfer<To>["program"]>,
): Plugin {
  return plugin;
}

/** Rebuilds a program from the leaves up. `change` gets each node with its children already changed. */
export function transform<L extends LanguageTypes & { readonly node: Node }>(
  { traversal }: Language<L>,
  program: NoInfer<L>["program"],
  change: (node: NoInfer<L>["node"]) => NoInfer<L>["node"],
): L["program"] {
  const visit = (node: Node): Node => change(traversal.map[node.kind](node, visit));
  return visit(program);
}
