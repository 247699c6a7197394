/**
 * b >= 0, for a Byte => warning[constant-comparison]
 *
 * A side is judged by the values that its bytes can hold. A subrange's bounds prove nothing, since without range checks
 * `Read(day); if day > 31` is how a program finds out.
 */
import { someNode } from "../../languages/generated/AnyTree.ts";
import type { Expr, Relation } from "../../languages/generated/Typed.ts";
import type { Complaint } from "../../languages/kit/diagnostics.ts";
import { may } from "../../languages/tree/effects.ts";
import { isSameCode, type Range } from "../tree/kit/inspect.ts";
import type { Comparison, Flow } from "./flow/flow.ts";
import { type Subject, writtenAt } from "./subject.ts";
import { boundsOf, intersection, mirrored, valuesRelatedTo, without } from "./value-sets.ts";

export function constantComparisons({ comparisons }: Flow, subject: Subject): Complaint[] {
  return comparisons.flatMap((comparison) => {
    const { left, right, relation, span } = comparison;
    const verdict =
      withItself(comparison, subject) ??
      withConstant(left, relation, right, subject) ??
      withConstant(right, mirrored[relation], left, subject);
    // The compiler makes comparisons too, for Odd and for loops.
    if (!verdict || !/^[<>=#]/.test(writtenAt(subject, span))) return [];
    return { code: "constant-comparison", message: `this comparison is always ${verdict}`, span };
  });
}

/** A real differs from itself if it is a NaN. */
function withItself({ left, right, relation }: Comparison, { types }: Subject): string | null {
  if (types[left.type].kind === "RealType" || !isSameCode(left, right)) return null;
  const isPlain = someNode(left, ({ kind }) => kind === "Load") && !may(left, "call");
  return isPlain ? `${["eq", "le", "ge"].includes(relation)}: both sides are the same` : null;
}

function withConstant(side: Expr, relation: Relation, constant: Expr, subject: Subject): string | null {
  if (constant.kind !== "Int" || side.kind === "Int") return null;
  const [bounds, value] = [boundsOf(subject.types, side), BigInt(constant.value)];
  if (bounds.low < value && value < bounds.high) return null;
  const fitting = intersection([bounds], valuesRelatedTo(relation, value));
  if (fitting.length > 0 && without([bounds], fitting).length > 0) return null;
  // As in `n >= Low(TIndex)` or `n <= MaxSize`: the test is there for the day when the bound changes.
  const isNamed = /^[a-z_]/i.test(writtenAt(subject, constant.span));
  if (isNamed && (value === bounds.low || value === bounds.high)) return null;
  return `${fitting.length > 0}: ${nameOf(side, subject)} ${limitOf(bounds, value)}`;
}

function nameOf(side: Expr, subject: Subject): string {
  // A conversion that the user wrote has the span of its type's name.
  if (side.kind === "Convert" && !/^\w/.test(writtenAt(subject, side.span))) return nameOf(side.value, subject);
  const word = side.kind === "Load" ? writtenAt(subject, side.span) : "";
  return /^\w/.test(word) ? word : "the value";
}

const limitOf = ({ low, high }: Range, value: bigint): string =>
  value <= low ? `is never below ${low}` : `is never above ${high}`;
