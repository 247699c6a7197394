/** Reads the blocks of strings and dynamic arrays. A mutant may have left anything in one. */
import { header, metaShift, shiftOfTag, tags } from "../../../../languages/facts/blocks.ts";
import type { Memory } from "../../../../languages/machine/memory.ts";
import { type Cell, unsignedAt, valueText } from "./values.ts";

export interface Header {
  readonly handle: number;
  readonly tag: number;
  readonly count: number;
  /** In bytes for a string, and in elements for an array. */
  readonly length: number;
}

export interface Contents {
  /** The first few elements. There are none for an array that no variable holds, since only that has its type. */
  readonly data: string;
  /** A string's elements in hexadecimal. */
  readonly codes: string;
}

const most = { characters: 48, elements: 16 } as const;

/** Undefined if the handle leads nowhere. */
export function headerAt(memory: Memory, handle: number): Header | undefined {
  if (!memory.isContiguous(handle - header.size, header.size)) return undefined;
  const view = memory.peek(handle - header.size, header.size);
  const field = (offset: number): number => Number(view.getBigInt64(header.size + offset, true));
  const tag = view.getUint8(header.size + header.meta + metaShift.tag / 8);
  return { handle, tag, count: field(header.count), length: field(header.length) };
}

/** The addresses of the first elements, as far as they are really there. */
export function elementAddresses(memory: Memory, first: number, size: number, count: number): number[] {
  const addresses = Array.from({ length: count }, (_, index) => first + index * size);
  return addresses.filter((address) => memory.isContiguous(address, size));
}

function stringContents(memory: Memory, { handle, tag, length }: Header): Contents {
  const width = 1 << shiftOfTag(Math.min(tag, tags.utf32));
  const addresses = elementAddresses(memory, handle, width, Math.min(length / width, most.characters));
  const elements = addresses.map((address) => Number(unsignedAt(memory, address, width)));
  const text =
    width === 1
      ? new TextDecoder().decode(Uint8Array.from(elements))
      : String.fromCodePoint(...elements.map((element) => (element > 0x10ffff ? 0xfffd : element)));
  return {
    data: `'${text.replace(/\p{Cc}/gu, "·")}'${elements.length * width < length ? "…" : ""}`,
    codes: elements.map((element) => element.toString(16).padStart(2 * width, "0")).join(" "),
  };
}

/** `holder` is a variable that holds the block. */
export function contentsOf(memory: Memory, block: Header, holder: Cell | undefined): Contents {
  if (block.tag !== tags.array) return stringContents(memory, block);
  const type = holder?.types[holder.type];
  if (!holder || type?.kind !== "DynamicArrayType") return { data: "", codes: "" };
  const { types } = holder;
  const count = Math.min(block.length, most.elements);
  const elements = elementAddresses(memory, block.handle, types[type.element].size, count).map((address) =>
    valueText(memory, { address, types, type: type.element }),
  );
  return { data: `[${elements.join(", ")}${elements.length < block.length ? ", …" : ""}]`, codes: "" };
}
