import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger } from "../../../../languages/graph/values.ts";
import type { BlockId } from "../../../../languages/kit/ids.ts";
import { isCold } from "../effects.ts";
import type { Analysis } from "../routine-analysis.ts";
import { callsOut, type SimpleLoop } from "../simple-loops.ts";

/** A branch seldom goes to an error, to a call that it can skip, or past the use of a handle that is nil. */
export function likelyWay(
  { blocks }: ssa.Routine,
  { definitions }: Analysis,
  loop: SimpleLoop,
  block: BlockId,
): BlockId | undefined {
  const { end } = blocks[block];
  if (end.kind !== "Branch" || !isInteger(end.type)) return undefined;
  const isRare = (way: BlockId): boolean =>
    isCold(blocks[way]) || (loop.holds(way) && way !== loop.header && callsOut(blocks[way]));
  let way: BlockId | undefined;
  if (isRare(end.whenTrue) !== isRare(end.whenFalse)) way = isRare(end.whenTrue) ? end.whenFalse : end.whenTrue;
  else if (end.relation === "eq" || end.relation === "ne") {
    const zero = definitions[end.right];
    const notNil = end.relation === "ne" ? end.whenTrue : end.whenFalse;
    const readsHeader = blocks[notNil].body.some(
      (node) => node.kind === "Load" && node.address === end.left && node.offset < 0,
    );
    if (zero?.kind === "Int" && zero.value === 0 && readsHeader) way = notNil;
  }
  return way !== undefined && loop.holds(way) ? way : undefined;
}
