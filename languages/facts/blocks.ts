/** The shape of managed blocks: `[meta:8][rc:8][len:8][data]`, with the handle at the data. */

/** Offsets from the handle. `len` counts bytes in a string, which ends in one zero element, and elements in an array. */
export const header = { size: 24, meta: -24, count: -16, length: -8 } as const;

/**
 * Bits 0 to 15 of `meta` are a narrow string's code page, or 0, and bits 16 to 23 are the tag. The bits from 24 up are
 * the room for data in bytes; 0 claims none to spare.
 */
export const metaShift = { tag: 16, capacity: 24 } as const;

/** The reference count of a literal, which is never changed or freed. */
export const literalCount = -1;

export const tags = { ansi: 0, utf8: 1, utf16: 2, utf32: 3, array: 255 } as const;

/** Longer than any block can be, yet safe to scale and add to. */
export const impossibleLength = 2 ** 48;

/** The divisor of a string's tag, as a shift. */
export const shiftOfTag = (tag: number): number => Math.max(tag - tags.utf8, 0);

/** The elements of a `Text` literal whose elements are `width` bytes wide. */
export function elementsOf(text: string, width: number): number[] {
  return (width === 4 ? [...text] : text.split("")).map((element) => element.codePointAt(0) ?? 0);
}
