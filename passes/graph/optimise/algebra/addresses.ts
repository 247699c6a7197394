/**
 * load [a + ((i + 1) shl 2)]   =>   load [a + (i shl 2) + 4]
 *
 * Constants move out of an address and into the offset of its access. Neighbouring elements then share one address,
 * which saves computing it and shows the alias rule that they are apart.
 */

import * as ssa from "../../../../languages/generated/Ssa.ts";
import { isOffset, isReal } from "../../../../languages/graph/values.ts";
import { asScalar } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import type { Folder } from "../../kit/folder.ts";

const maxDepth = 5;

export function simplifyLoad(load: ssa.Load, folder: Folder): ssa.Load {
  const moved = constantPart(load.address, maxDepth, folder);
  if (moved === 0 || !isOffset(load.offset + moved)) return load;
  return ssa.Load(load.to, load.cell, variablePart(load.address, maxDepth, folder), load.offset + moved, load.span);
}

export function simplifyStore(store: ssa.Store, folder: Folder): ssa.Store {
  let { cell, address, offset, value } = store;
  const moved = constantPart(address, maxDepth, folder);
  if (moved !== 0 && isOffset(offset + moved))
    [address, offset] = [variablePart(address, maxDepth, folder), offset + moved];
  const stored = folder.definitions[value];
  if (stored?.kind === "Convert") {
    // A store keeps only the low bits, and does not care which kind of register they come from.
    const { conversion } = stored;
    const isCut = (conversion === "zext8" || conversion === "sext8") && (cell === "u8" || cell === "i8");
    const isRecast = (conversion === "bits" && cell === stored.type) || (conversion === "frombits" && isReal(cell));
    if (isCut || isRecast) value = stored.value;
    if (isRecast) cell = asScalar(folder.registers.types[value]);
  }
  return address === store.address && value === store.value
    ? store
    : ssa.Store(cell, address, offset, value, store.span);
}

/** The constant that additions, scaled or not, have put into a register. */
function constantPart(register: RegisterId, depth: number, folder: Folder): number {
  const sum = folder.definitions[register];
  if (depth === 0 || sum?.kind !== "Binary") return 0;
  const right = folder.constants[sum.right];
  if (right !== undefined && !isOffset(right)) return 0;
  let part = 0;
  if (sum.operator === "add")
    part = constantPart(sum.left, depth - 1, folder) + (right ?? constantPart(sum.right, depth - 1, folder));
  else if (sum.operator === "mul" && right !== undefined) part = constantPart(sum.left, depth - 1, folder) * right;
  else if (sum.operator === "shl" && right !== undefined && right > 0 && right < 30)
    part = constantPart(sum.left, depth - 1, folder) * (1 << right);
  return isOffset(part) ? part + 0 : 0;
}

/** The register less its `constantPart`. */
function variablePart(register: RegisterId, depth: number, folder: Folder): RegisterId {
  const sum = folder.definitions[register];
  if (sum?.kind !== "Binary" || constantPart(register, depth, folder) === 0) return register;
  const left = variablePart(sum.left, depth - 1, folder);
  if (sum.operator !== "add") return folder.binary(sum.operator, sum.type, left, sum.right);
  return folder.constants[sum.right] === undefined
    ? folder.binary("add", sum.type, left, variablePart(sum.right, depth - 1, folder))
    : left;
}
