import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, mirrored, negated } from "../../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { exponentOf } from "../arithmetic.ts";
import { isCold } from "../effects.ts";
import type { SimpleLoop } from "../simple-loops.ts";
import type { Evolution } from "./evolution.ts";
import type { Paths } from "./paths.ts";

export interface Test {
  readonly relation: ssa.Relation;
  readonly type: ssa.ValueType;
  readonly left: RegisterId;
  readonly right: RegisterId;
}

/** What holds between integers when a branch goes to `target`. If only one operand changes, that is the left. */
export function testFor(branch: ssa.Branch, target: BlockId, evolution: Evolution): Test {
  const { type, left, right } = branch;
  const relation = target === branch.whenTrue ? branch.relation : negated[branch.relation];
  return evolution.isInvariant(left) && !evolution.isInvariant(right)
    ? { relation: mirrored[relation], type, left: right, right: left }
    : { relation, type, left, right };
}

/** The test that counts a loop's rounds: it goes on while `left`, which has this step, is short of the bound `right`. */
export interface Trip extends Test {
  readonly block: BlockId;
  readonly step: number;
}

const upward: readonly ssa.Relation[] = ["lt", "le", "ult", "ule"];

export const isStrict = ({ relation }: Test): boolean => !["le", "ge", "ule", "uge"].includes(relation);

/** Whether a step in that direction brings the test nearer to failing. */
export const isApproachedBy = ({ relation }: Test, step: number): boolean =>
  upward.includes(step > 0 ? relation : mirrored[relation]);

/** With these steps and relations, a counter stops at its bound, and so never wraps. */
export const stopsAtBound = (trip: Trip): boolean => isStrict(trip) && Math.abs(trip.step) === 1;

export function tripOf(
  { blocks }: ssa.Routine,
  loop: SimpleLoop,
  paths: Paths,
  evolution: Evolution,
): Trip | undefined {
  for (const block of paths.blocks.toReversed()) {
    const { end } = blocks[block];
    if (end.kind !== "Branch" || !isInteger(end.type) || !paths.isUnavoidable(block)) continue;
    const [onward, out] = loop.holds(end.whenTrue) ? [end.whenTrue, end.whenFalse] : [end.whenFalse, end.whenTrue];
    if (loop.holds(out) || paths.ways.has(block) || isCold(blocks[out])) continue;
    const test = testFor(end, onward, evolution);
    const step = evolution.stepOf(test.left);
    if (!step || !evolution.isInvariant(test.right)) continue;
    const size = Math.abs(step);
    const counts =
      test.relation === "ne" ? size === 1 : isApproachedBy(test, step) && (size === 1 || exponentOf(size) > 0);
    if (counts) return { ...test, block, step };
  }
  return undefined;
}
