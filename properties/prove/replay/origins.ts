/** What a value was computed from, as far as that decides whether its bits, or an access through it, can be relied on. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { real } from "../../../languages/graph/meaning/values.ts";
import type { Word } from "../../../languages/machine/word.ts";
import { isNan } from "../../../languages/reals/extended.ts";
import { contains, type Range, type Static, zones } from "./layout.ts";
import { type Access, isNil } from "./sparse-memory.ts";

/** One slot of one call of a routine. */
export interface LiveSlot extends Range {
  readonly kind: "slot";
  readonly name: string;
  /** Its address in a scenario. */
  readonly listedAt: number;
  /** The bytes that have been written. */
  readonly contents: Map<number, Stored>;
  hasEnded: boolean;
}

export type Variable = Static | LiveSlot;

/** A variable stands for an address that was computed from it. */
export type Origin = "plain" | "unspecified" | "computed NaN" | Variable;

/** The store that wrote a byte. */
export interface Stored extends Access {
  readonly origin: Origin;
  readonly span: number;
}

export interface Operand {
  readonly value: Word;
  readonly origin: Origin;
}

export const isVariable = (origin: Origin): origin is Variable => typeof origin === "object";

export const isSlot = (origin: Origin): origin is LiveSlot => isVariable(origin) && origin.kind === "slot";

export const isNotANumber = (value: Word, type: graph.ValueType): boolean =>
  type === "f80" ? isNan(BigInt(value)) : Number.isNaN(real(value));

/** Of integers. Only adding to an address, and taking it from another in the same variable, mean the same anywhere. */
export function originOfBinary(operator: graph.BinaryOperator, left: Origin, right: Origin): Origin {
  if (left === "plain" && right === "plain") return "plain";
  if (operator === "add" && left === "plain") return right;
  if ((operator === "add" || operator === "sub") && right === "plain") return left;
  return operator === "sub" && left === right && isVariable(left) ? "plain" : "unspecified";
}

function isSound({ value, origin }: Operand): boolean {
  if (!isVariable(origin)) return origin !== "unspecified";
  return contains(origin, Number(value), 0) && !(isSlot(origin) && origin.hasEnded);
}

/** Whether a comparison comes out the same wherever the slots are, and whatever they held at first. */
export function isComparable(relation: graph.Relation, left: Operand, right: Operand): boolean {
  if (!isSound(left) || !isSound(right)) return false;
  if (left.origin === right.origin || !(isSlot(left.origin) || isSlot(right.origin))) return true;
  const other = Number((isSlot(left.origin) ? right : left).value);
  return relation === "eq" || relation === "ne" ? !contains(zones.stack, other) : isNil(other - 1);
}
