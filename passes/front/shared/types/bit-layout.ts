/** Bitpacked records and arrays, in which an ordinal takes only the bits that its range needs. */

import { bitLength } from "../../../../languages/reals/extended.ts";
import { arrayOf, countOf, RecordLayout } from "./layout.ts";
import { type Field, isOrdinal, type OrdinalType, type Type } from "./types.ts";

export function widthOf({ kind, low, high }: OrdinalType): number {
  if (kind === "boolean") return 1;
  const magnitude = Math.max(bitLength(high > 0 ? BigInt(high) : 0n), bitLength(low < 0 ? ~BigInt(low) : 0n));
  const width = Math.max(magnitude + (low < 0 ? 1 : 0), 1);
  return width === 63 ? 64 : width;
}

/** The size of the integers that fpc reads such elements through. */
function alignmentFor(width: number): number {
  if (8 % width === 0) return 1;
  return width <= 10 || width === 12 || width === 16 ? 2 : width <= 32 ? 4 : 8;
}

export function bitpackedArrayOf(index: OrdinalType, element: Type, name?: string): Type {
  if (!isOrdinal(element) || widthOf(element) === 8 * element.size) {
    const array = arrayOf(index, element, name);
    // Characters are text, however they are packed.
    if (element.kind === "char") return { ...array, isPackedText: true };
    return { ...array, name: name ?? `bitpacked ${array.name}`, isBitpacked: true };
  }
  const width = widthOf(element);
  return {
    kind: "bits",
    name: name ?? `bitpacked array[${index.name}] of ${element.name}`,
    size: Math.ceil((Number(countOf(index)) * width) / 8),
    align: alignmentFor(width),
    index,
    element,
    width,
  };
}

/** Anything but an ordinal starts a new byte, and so do variants. fpc aligns the record by its fields' offsets in bits. */
export class BitLayout extends RecordLayout {
  /** The bits of the last byte that no field has yet. */
  private spare = 0;

  constructor() {
    super(1);
  }

  override placeField(type: Type): Pick<Field, "offset" | "bits"> {
    const width = isOrdinal(type) ? widthOf(type) : null;
    const first = 8 * this.end - (width === null ? 0 : this.spare);
    this.note(width === null ? 0 : first, type.align);
    const last = first + (width ?? 8 * type.size);
    this.end = Math.ceil(last / 8);
    this.spare = 8 * this.end - last;
    const [offset, shift] = [Math.floor(first / 8), first % 8];
    return width === null || (shift === 0 && width === 8 * type.size) ? { offset } : { offset, bits: { shift, width } };
  }

  override forVariant(): RecordLayout {
    return new BitLayout();
  }

  override placeVariants(size: number, _natural: number, fields: readonly Field[]): number {
    for (const { type } of fields) this.note(8 * this.end - this.spare, type.align);
    return this.placeLast(size, 1);
  }
}
