/** A constant set as the bits of one integer. */
import type { Expr, Member } from "../../languages/generated/AnyTree.ts";
import type { Range } from "../tree/inspect.ts";

export const boundsOf = <E>(member: { value: E } | { low: E; high: E }): [E, E] =>
  "value" in member ? [member.value, member.value] : [member.low, member.high];

export const isConstant = (member: Member): boolean => boundsOf<Expr>(member).every(({ kind }) => kind === "Int");

/** The constant members that are among the first `capacity` ordinals. */
export function constantBits(members: readonly Member[], capacity: number): bigint {
  let bits = 0n;
  for (const member of members) {
    const [low, high] = boundsOf<Expr>(member);
    if (low.kind !== "Int" || high.kind !== "Int") continue;
    const [first, last] = [Math.max(Number(low.value), 0), Math.min(Number(high.value), capacity - 1)];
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
