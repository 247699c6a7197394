/** Address arithmetic, kept in the shape `base + index * stride + constant` that an addressing mode can take. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import type { Integer } from "../../../languages/facts/numbers.ts";
import { Binary, type Expr, type Place } from "../../../languages/generated/Addressed.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { addressOf, convert, int } from "../kit/build.ts";

const largestDisplacement = 2 ** 30;

export const addressIn = (place: Place): Expr => (place.kind === "Deref" ? place.pointer : addressOf(place));

/** A value as the rest of it and the constant that it adds last. */
export function splitConstant(value: Expr): [Expr, number] {
  if (value.kind !== "Binary" || value.right.kind !== "Int") return [value, 0];
  const constant = Number(value.right.value);
  if (Math.abs(constant) > largestDisplacement) return [value, 0];
  return value.operator === "add"
    ? [value.left, constant]
    : value.operator === "sub"
      ? [value.left, -constant]
      : [value, 0];
}

export function displaced(address: Expr, bytes: Quantity): Expr {
  if (bytes === 0) return address;
  const [base, constant] = splitConstant(address);
  const total = constant + bytes;
  return total === 0
    ? base
    : Binary(total < 0 ? "sub" : "add", base, int(Math.abs(total), builtin.Pointer), builtin.Pointer);
}

const times = (index: Expr, stride: Quantity): Expr =>
  stride === 1 ? index : Binary("mul", index, int(stride, builtin.Pointer), builtin.Pointer);

/** The address `index - low` strides after another. */
export function indexed(address: Expr, index: Expr, low: bigint, stride: Quantity): Expr {
  // A bound may be too large for a number to hold exactly, though its distance from an index is small.
  const bytesTo = (steps: Integer): number => Number(BigInt.asIntN(64, BigInt(steps) - low)) * stride;
  const isNear = (steps: Integer): boolean => Math.abs(bytesTo(steps)) <= largestDisplacement;
  if (index.kind === "Int" && isNear(index.value)) return displaced(address, bytesTo(index.value));
  if (index.kind === "Binary" && index.operator === "shl" && index.right.kind === "Int" && low === 0n) {
    const shift = Number(index.right.value);
    if (shift >= 0 && shift <= 3) return indexed(address, index.left, 0n, stride * 2 ** shift);
  }
  const [varying, steps] = splitConstant(index);
  const [base, constant] = splitConstant(address);
  const near = isNear(steps);
  const fromLow = near ? varying : Binary("sub", index, int(BigInt.asIntN(64, low)), builtin.Int64);
  return displaced(
    Binary("add", base, times(convert(fromLow, builtin.Pointer), stride), builtin.Pointer),
    constant + (near ? bytesTo(steps) : 0),
  );
}
