/** Rules for the comparison in a Compare, Select or Branch. They give a simpler one, or its answer. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { isReal, mirrored, negated, unsigned, widthOf } from "../../../../languages/graph/values.ts";
import { powersOfTwo, relationHolds } from "../../kit/arithmetic.ts";
import type { Folder } from "./folder.ts";

export type Comparison = Pick<ssa.Compare, "relation" | "type" | "left" | "right">;

export function simplifyComparison(test: Comparison, folder: Folder): Comparison | boolean {
  const { relation, type, left, right } = test;
  const first = folder.constants[left];
  const second = folder.constants[right];
  if (first !== undefined && second !== undefined) return relationHolds(relation, type, first, second);
  if (isReal(type)) return test;
  if (left === right) return relationHolds(relation, type, 0, 0);
  if (first !== undefined)
    return simplifyComparison({ relation: mirrored[relation], type, left: right, right: left }, folder);
  if (typeof second === "number") {
    const settled = settledByRange(test, second, folder);
    if (settled !== undefined) return settled;
    // (a < b) <> 0 => a < b
    const inner = folder.definitions[left];
    if (inner?.kind === "Compare" && second === 0) {
      if (relation === "ne") return inner;
      if (relation === "eq" && !isReal(inner.type))
        return { relation: negated[inner.relation], type: inner.type, left: inner.left, right: inner.right };
    }
  }
  const narrow = type === "i64" ? (narrowed(test, "sext32", folder) ?? narrowed(test, "zext32", folder)) : undefined;
  return narrow ? simplifyComparison(narrow, folder) : test;
}

/** (x and 7) < 8 => true. This is what removes the checks on an index that was masked, or loaded from a byte. */
function settledByRange({ relation, type, left }: Comparison, bound: number, folder: Folder): boolean | undefined {
  const bits = folder.bitsOf(left);
  if (bits >= Math.min(widthOf(type), 53)) return undefined;
  const highest = powersOfTwo[bits] - 1;
  if (relation === "eq" || relation === "ne") return bound < 0 || bound > highest ? relation === "ne" : undefined;
  const atLowest = relationHolds(relation, type, 0, bound);
  return atLowest === relationHolds(relation, type, highest, bound) ? atLowest : undefined;
}

/** extend(a) < extend(b) => a < b. Both extensions keep the unsigned order, and `sext32` the signed order too. */
function narrowed(
  { relation, left, right }: Comparison,
  extension: "sext32" | "zext32",
  folder: Folder,
): Comparison | undefined {
  const narrowLeft = folder.extended(left, extension);
  if (narrowLeft === none) return undefined;
  let narrowRight = folder.extended(right, extension);
  const constant = folder.constants[right];
  if (typeof constant === "number" && constant === (extension === "sext32" ? constant | 0 : constant >>> 0)) {
    narrowRight = folder.constant("i32", constant | 0);
  }
  if (narrowRight === none) return undefined;
  return {
    relation: extension === "sext32" ? relation : unsigned[relation],
    type: "i32",
    left: narrowLeft,
    right: narrowRight,
  };
}
