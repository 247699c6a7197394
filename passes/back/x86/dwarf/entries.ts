/** The tree of entries in .debug_info, with the lists that they point to. This is DWARF 4. */

import type { Integer } from "../../../../languages/facts/numbers.ts";
import { bytes, joined, type Range, Section, sleb, text, u16, u32, u64, uleb } from "./encoding.ts";

const tags = {
  ...{ array: 0x01, enumeration: 0x04, parameter: 0x05, block: 0x0b, member: 0x0d, pointer: 0x0f, reference: 0x10 },
  ...{ unit: 0x11, structure: 0x13, routineType: 0x15, typedef: 0x16, inlinedCall: 0x1d, set: 0x20, subrange: 0x21 },
  ...{ baseType: 0x24, enumerator: 0x28, routine: 0x2e, variable: 0x34 },
} as const;

const attributeCodes = {
  ...{ location: 0x02, name: 0x03, byteSize: 0x0b, bitSize: 0x0d, lines: 0x10, lowPc: 0x11, highPc: 0x12 },
  ...{ language: 0x13, folder: 0x1b, value: 0x1c, inline: 0x20, lowerBound: 0x22, producer: 0x25, upperBound: 0x2f },
  ...{ origin: 0x31, convention: 0x36, memberOffset: 0x38, file: 0x3a, line: 0x3b, encoding: 0x3e, external: 0x3f },
  ...{ frameBase: 0x40, type: 0x49, allocated: 0x4e, dataLocation: 0x50, ranges: 0x55, callFile: 0x58 },
  ...{ callLine: 0x59, isMain: 0x6a, bitOffset: 0x6b },
} as const;

export type Value =
  | string
  | number
  | true
  | Entry
  | { readonly signed: Integer }
  | { readonly address: number }
  | { readonly expression: string }
  | { readonly sectionOffset: number }
  | { readonly list: keyof Lists; readonly items: readonly string[] };

/** .debug_ranges and .debug_loc. */
type Lists = Readonly<Record<"ranges" | "locations", Section>>;

export type Attributes = { readonly [Name in keyof typeof attributeCodes]?: Value | undefined };

/** Its parts may be filled in after others have pointed to it, as types that lead to themselves need. */
export interface Entry {
  tag: keyof typeof tags;
  attributes: Attributes;
  children: Entry[];
}

export const entry = (tag: Entry["tag"], attributes: Attributes, children: Entry[] = []): Entry => ({
  tag,
  attributes,
  children,
});

/** A value's form and its bytes. Those of a reference are known only once every entry has its offset. */
function encoded(value: Value, lists: Lists): [form: number, part: string | Entry] {
  if (value === true) return [0x19, ""];
  if (typeof value === "string") return [0x08, text(value)];
  if (typeof value === "number") return value >= 0 && value < 2 ** 32 ? [0x0f, uleb(value)] : [0x0d, sleb(value)];
  if ("signed" in value) return [0x0d, sleb(value.signed)];
  if ("address" in value) return [0x01, u64(value.address)];
  if ("expression" in value) return [0x18, uleb(value.expression.length) + value.expression];
  if ("list" in value) return [0x17, u32(lists[value.list].add(value.items.join("") + endOfList))];
  return "sectionOffset" in value ? [0x17, u32(value.sectionOffset)] : [0x10, value];
}

const codes = new Map<string, number>(Object.entries(attributeCodes));

export interface Written {
  readonly info: string;
  readonly abbreviations: string;
  readonly lists: Lists;
  readonly unitOffsets: readonly number[];
}

export function writeUnits(units: readonly Entry[]): Written {
  /** Entries with the same tag and attributes share an abbreviation. */
  const shapes = new Map<string, number>();
  const offsets = new Map<Entry, number>();
  const parts: (string | Entry)[] = [];
  const lists = { ranges: new Section(), locations: new Section() };
  let size = 0;

  function add(part: string | Entry): void {
    parts.push(part);
    size += typeof part === "string" ? part.length : 4;
  }

  function write(each: Entry): void {
    const { tag, attributes, children } = each;
    const given = Object.entries(attributes).flatMap(([name, value]) =>
      value === undefined ? [] : { code: codes.get(name) ?? 0, value: encoded(value, lists) },
    );
    const forms = given.map(({ code, value }) => bytes(code, value[0])).join("");
    const shape = `${bytes(tags[tag], Number(children.length > 0))}${forms}\0\0`;
    const number = shapes.get(shape) ?? shapes.size + 1;
    shapes.set(shape, number);
    offsets.set(each, size);
    add(uleb(number));
    for (const { value } of given) add(value[1]);
    children.forEach(write);
    if (children.length > 0) add("\0");
  }

  const unitOffsets = units.map((unit) => {
    const [start, lengthPart] = [size, parts.length];
    add(u32(0));
    add(u16(4) + u32(0) + bytes(8)); // the version, the abbreviations' offset and an address's size
    write(unit);
    parts[lengthPart] = u32(size - start - 4);
    return start;
  });
  return {
    info: parts.map((part) => (typeof part === "string" ? part : u32(offsets.get(part) ?? 0))).join(""),
    abbreviations: `${Array.from(shapes, ([shape, number]) => uleb(number) + shape).join("")}\0`,
    lists,
    unitOffsets,
  };
}

export const rangeBytes = ([start, end]: Range): string => u64(start) + u64(end);

export const endOfList = rangeBytes([0, 0]);

export const rangeList = (ranges: readonly Range[]): Value => ({
  list: "ranges",
  items: joined(ranges).map(rangeBytes),
});

/** A location that holds only while the code is in these ranges. Elsewhere the variable is "optimized out". */
export function locationList(ranges: readonly Range[], expression: string): Value | undefined {
  const items = ranges.map((range) => rangeBytes(range) + u16(expression.length) + expression);
  return items.length > 0 ? { list: "locations", items } : undefined;
}
