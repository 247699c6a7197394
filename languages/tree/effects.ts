/** What a node may do when it runs, from the effects that the grammars declare. */
import { type Node, someNode } from "../generated/AnyTree.ts";
import { effects } from "../generated/TreeForms.ts";
import type { Effect, Effects } from "../kit/effects.ts";

type Declared = typeof effects;

/** The forms that declare one of these effects. A table keyed by them makes tsc ask about each new one. */
export type KindsThatDeclare<E extends Effect> = {
  [Kind in keyof Declared]: true extends Declared[Kind][E] ? Kind : never;
}[keyof Declared];

/** A form that does not run, such as a case's arm, only holds forms that do. */
const declared: ReadonlyMap<string, Effects> = new Map(Object.entries(effects));

/** Whether the node itself, apart from its operands, may have the effect. A call may fault, read and write too. */
export function mayItself({ kind }: Node, effect: Effect): boolean {
  const own = declared.get(kind);
  return own !== undefined && (own[effect] || (own.call && effect !== "jump"));
}

/** Whether the node, or anything in it, may have the effect. */
export const may = (node: Node, effect: Effect): boolean => someNode(node, (part) => mayItself(part, effect));
