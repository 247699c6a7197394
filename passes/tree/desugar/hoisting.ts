/** What `name-temporaries` has to take out of expressions. tsc asks these tables about each new form. */
import { forEachChild, type Node } from "../../../languages/generated/AnyTree.ts";
import type * as after from "../../../languages/generated/Named.ts";
import type * as before from "../../../languages/generated/OutFree.ts";
import type { KindsThatDeclare } from "../../../languages/tree/effects.ts";

type Remaining = (after.Expr | after.Place | after.Callee | after.Argument)["kind"];
type Removed = Exclude<(before.Expr | before.Place)["kind"], Remaining>;

/** Later passes repeat and move expressions, so a form that declares a change must not be among those of `Named`. */
({}) satisfies Record<Remaining & KindsThatDeclare<"write" | "call" | "jump">, never>;

/** The expressions that remain, but whose value or error depends on when they are evaluated. */
export type OrderSensitive = after.Expr["kind"] & KindsThatDeclare<"read" | "fault">;

/** The form becomes one statement, and takes its operands with it. */
const one = (): number => 1;

/** For each form that is removed: how many statements with effects it puts ahead of the expression that it was in. */
const hoisted: { readonly [Kind in Removed]: (node: Extract<Node, { kind: Kind }>) => number } = {
  ...{ Call: one, MakeClosure: one, New: one, ArrayValue: one, RecordValue: one },
  ...{ Concat: one, Substring: one, Transcode: one, StringCompare: one, NewArray: one, Subarray: one, JoinArrays: one },
  Sequence: ({ value }) => 1 + effectsIn(value),
  UniqueElement: (element) => 1 + effectsInOperands(element),
  // Filling a temporary changes nothing that another operand can see.
  Materialized: effectsInOperands,
};

const counts = new Map<string, { count(node: Node): number }["count"]>(Object.entries(hoisted));

/** How many statements with effects a node will put ahead of itself. */
export const effectsIn = (node: Node): number => (counts.get(node.kind) ?? effectsInOperands)(node);

export function effectsInOperands(node: Node): number {
  let effects = 0;
  forEachChild(node, (operand) => {
    effects += effectsIn(operand);
  });
  return effects;
}
