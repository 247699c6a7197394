/** Sets of integers, as ranges in ascending order with gaps between them. */
import type { Types } from "../../languages/facts/representation.ts";
import type { Expr, Relation } from "../../languages/generated/Typed.ts";
import { type Range, rangeOf } from "../tree/kit/inspect.ts";

export type Values = readonly Range[];

/** Beyond the values of every type. */
const [lowest, highest] = [-(2n ** 66n), 2n ** 66n];

export const only = (value: bigint): Values => [{ low: value, high: value }];

export const shifted = (values: Values, by: bigint): Values =>
  values.map(({ low, high }) => ({ low: low + by, high: high + by }));

/** The ranges may overlap, and be in any order. */
export function union(ranges: readonly Range[]): Values {
  const merged: Range[] = [];
  for (const range of ranges.toSorted((a, b) => Number(a.low - b.low))) {
    const last = merged.at(-1);
    if (!last || range.low > last.high + 1n) merged.push(range);
    else if (range.high > last.high) merged[merged.length - 1] = { low: last.low, high: range.high };
  }
  return merged;
}

function complement(values: Values): Values {
  const gaps: Range[] = [];
  let low = lowest;
  for (const range of values) {
    if (low < range.low) gaps.push({ low, high: range.low - 1n });
    low = range.high + 1n;
  }
  return low <= highest ? [...gaps, { low, high: highest }] : gaps;
}

export function intersection(a: Values, b: Values): Values {
  const common: Range[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const low = a[i].low > b[j].low ? a[i].low : b[j].low;
    const { high } = a[i].high < b[j].high ? a[i++] : b[j++];
    if (low <= high) common.push({ low, high });
  }
  return common;
}

export const without = (values: Values, others: Values): Values => intersection(values, complement(others));

/** The values `x` for which `x relation value` holds. */
export function valuesRelatedTo(relation: Relation, value: bigint): Values {
  if (relation === "eq") return only(value);
  if (relation === "ne") return complement(only(value));
  if (relation === "lt" || relation === "le") return [{ low: lowest, high: relation === "lt" ? value - 1n : value }];
  return [{ low: relation === "gt" ? value + 1n : value, high: highest }];
}

/** The relation with its sides exchanged. */
export const mirrored: Readonly<Record<Relation, Relation>> = {
  eq: "eq",
  ne: "ne",
  lt: "gt",
  le: "ge",
  gt: "lt",
  ge: "le",
};

/** What an ordinal or a pointer surely lies within. */
export function boundsOf(types: Types, value: Expr): Range {
  const bounds = rangeOf(types, value);
  if (value.kind === "OpenHigh") return { ...bounds, low: -1n };
  return value.kind === "Length" || value.kind === "ArrayLength" ? { ...bounds, low: 0n } : bounds;
}
