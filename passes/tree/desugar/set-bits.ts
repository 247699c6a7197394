/** A constant set as the bits of one integer. */
import type { Expr, Member, SetType } from "../../../languages/generated/AnyTree.ts";
import type { Range } from "../kit/inspect.ts";

export const boundsOf = <E>(member: { value: E } | { low: E; high: E }): [E, E] =>
  "value" in member ? [member.value, member.value] : [member.low, member.high];

export const isConstant = (member: Member): boolean => boundsOf<Expr>(member).every(({ kind }) => kind === "Int");

/** The ordinals that a set has a bit for. */
export const ordinalsOf = ({ first, size }: SetType): Range => ({
  low: BigInt(first),
  high: BigInt(Math.min(first + 8 * size - 1, 255)),
});

/** The constant members that are within a range: bit n for ordinal n. */
export function constantBits(members: readonly Member[], range: Range): bigint {
  let bits = 0n;
  for (const member of members) {
    const [low, high] = boundsOf<Expr>(member);
    if (low.kind !== "Int" || high.kind !== "Int") continue;
    const [first, last] = [
      Math.max(Number(low.value), Number(range.low)),
      Math.min(Number(high.value), Number(range.high)),
    ];
    if (first <= last) bits |= (2n << BigInt(last)) - (1n << BigInt(first));
  }
  return bits;
}

export function runsOf(bits: bigint): Range[] {
  const lowestFirst = [...bits.toString(2)].reverse().join("");
  return [...lowestFirst.matchAll(/1+/g)].map(({ index, 0: run }) => ({
    low: BigInt(index),
    high: BigInt(index + run.length - 1),
  }));
}
