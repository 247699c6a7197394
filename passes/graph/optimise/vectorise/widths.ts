/** How wide a lane each term needs. Narrow lanes do more rounds in one instruction. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, widthOf } from "../../../../languages/graph/values.ts";
import { type Interval, isWithin, signedBits, union, unsignedBits } from "../../analysis/intervals.ts";
import { sizeOf } from "./accesses.ts";
import { bySign, type Comparison, extremeOf, type Term } from "./terms.ts";

/** Lanes that hold every value of some range exactly. */
export interface Fit {
  readonly bits: number;
  readonly isSigned: boolean;
}

/** The narrowest, of at least `least` bits. Where both would do, signed lanes compare faster, but for bytes. */
export function fitOf(range: Interval, least: number = 8): Fit {
  for (let bits = least; bits < 64; bits *= 2) {
    const [signed, unsigned] = [isWithin(range, signedBits(bits)), isWithin(range, unsignedBits(bits))];
    if (signed || unsigned) return { bits, isSigned: signed && !(bits === 8 && unsigned) };
  }
  return { bits: 64, isSigned: true };
}

export const integerVector = (bits: number): ssa.VectorType =>
  bits === 8 ? "i8x16" : bits === 16 ? "i16x8" : bits === 32 ? "i32x4" : "i64x2";

export const realVector = (type: ssa.ValueType): ssa.VectorType => (type === "f32" ? "f32x4" : "f64x2");

/** The least width at which a term can be computed. Most operations give the right low bits at any. */
export function leastWidthOf(term: Term): number {
  if (term.kind === "element") return 8 * sizeOf(term.site);
  if (term.kind === "choice" && isExtreme(term)) return fitOf(union(term.whenTrue.range, term.whenFalse.range)).bits;
  if (term.kind !== "binary") return 8;
  if (term.operator === "shr" && term.left.range.low < 0) return widthOf(term.type);
  // Neither machine multiplies or shifts bytes.
  if (term.operator === "shr" || term.operator === "sar") return fitOf(term.left.range, 16).bits;
  return term.operator === "mul" || term.operator === "shl" ? 16 : 8;
}

export const isExtreme = (term: Term): boolean =>
  term.kind === "choice" &&
  term.condition.kind === "comparison" &&
  extremeOf(term, bySign(term.condition)) !== undefined;

/** The width at which a comparison is made. */
export function comparingWidthOf(comparison: Comparison, least: number): number {
  const { type, left, right } = comparison;
  return isInteger(type) && bySign(comparison) ? fitOf(union(left.range, right.range), least).bits : widthOf(type);
}
