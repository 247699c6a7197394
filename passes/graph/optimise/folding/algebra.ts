/** Rules for binary operations. A constant ends up on the right, and subtracting one becomes adding. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isReal, widthOf } from "../../../../languages/graph/values.ts";
import { type Constant, exponentOf, foldBinary } from "../../kit/arithmetic.ts";
import { divideByConstant, narrowDivision } from "./division.ts";
import type { Folder } from "./folder.ts";

const isAssociative = (operator: ssa.BinaryOperator): boolean =>
  operator === "add" || operator === "mul" || operator === "and" || operator === "or" || operator === "xor";

export function simplifyBinary(operation: ssa.Binary, folder: Folder): number {
  const { operator, type, left, right } = operation;
  const first = folder.constants[left];
  const second = folder.constants[right];
  if (isReal(type)) {
    // Only a power of two has an exact reciprocal.
    const isExact = operator === "fdiv" && exponentOf(second) > 0 && exponentOf(second) < 53;
    return isExact ? folder.binaryWith("mul", type, left, 1 / Number(second)) : folder.keep(operation);
  }
  if (second !== undefined) return withConstant(operator, type, left, second, folder) ?? folder.keep(operation);
  if (first !== undefined && isAssociative(operator)) return operate(operator, type, right, first, folder);
  const count = operator === "shl" || operator === "shr" || operator === "sar" ? folder.definitions[right] : undefined;
  // x shl (n and 31) => x shl n, since counts are modulo the width anyway.
  if (count?.kind === "Binary" && count.operator === "and" && folder.constants[count.right] === widthOf(type) - 1) {
    return folder.binary(operator, type, left, count.left);
  }
  if (left === right && (operator === "sub" || operator === "xor")) return folder.constant(type, 0);
  if (left === right && (operator === "and" || operator === "or")) return left;
  return narrowDivision(operation, folder) ?? folder.keep(operation);
}

/** `value operator constant`, as simply as it can be had. */
export const operate = (
  operator: ssa.BinaryOperator,
  type: ssa.ValueType,
  value: number,
  constant: Constant,
  folder: Folder,
): number =>
  withConstant(operator, type, value, constant, folder) ?? folder.binaryWith(operator, type, value, constant);

/** Something better than `value operator constant`, if there is anything. */
function withConstant(
  operator: ssa.BinaryOperator,
  type: ssa.ValueType,
  value: number,
  constant: Constant,
  folder: Folder,
): number | undefined {
  const inner = folder.definitions[value];
  if (inner?.kind === "Binary" && inner.operator === operator && isAssociative(operator)) {
    // (x + 1) + 2 => x + 3
    const earlier = folder.constants[inner.right];
    const both = earlier === undefined ? undefined : foldBinary(operator, type, earlier, constant);
    if (both !== undefined) return operate(operator, type, inner.left, both, folder);
  }
  switch (operator) {
    case "add":
    case "or":
    case "xor":
    case "shl":
    case "shr":
    case "sar":
      return constant === 0 ? value : undefined;
    case "sub":
      return operate("add", type, value, foldBinary("sub", type, 0, constant) ?? 0, folder);
    case "mul":
      if (constant === 0) return folder.constant(type, 0);
      return exponentOf(constant) < 0 ? undefined : operate("shl", type, value, exponentOf(constant), folder);
    case "and": {
      if (constant === 0) return folder.constant(type, 0);
      const maskBits = constant === -1 ? widthOf(type) : typeof constant === "number" ? exponentOf(constant + 1) : -1;
      return maskBits > 0 && folder.bitsOf(value) <= maskBits ? value : undefined;
    }
    case "sdiv":
    case "udiv":
    case "srem":
    case "urem":
      return divideByConstant(operator, type, value, constant, folder);
    default:
      return undefined;
  }
}
