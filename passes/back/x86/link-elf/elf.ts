/** The ELF file around the code and data: headers first, then the two loaded parts, then what only tools read. */

import { alignUp } from "../../../../languages/facts/numbers.ts";
import type { Placed } from "../../../../languages/generated/Executable.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";

export const imageBase = 0x400000;
export const pageSize = 4096;

const [fileHeaderSize, segmentHeaderSize, sectionHeaderSize, symbolSize] = [64, 56, 64, 24];
/** Only a file with DWARF has the last. There is always room for it, so that the code stays where it is. */
const mostSegments = 4;
export const headersSize = fileHeaderSize + mostSegments * segmentHeaderSize;

export interface Extent {
  readonly address: number;
  readonly size: Quantity;
}

export type Sections = Readonly<Record<Placed["section"], Extent>>;

/** One that only debuggers and profilers read. */
export interface ExtraSection {
  readonly name: string;
  readonly contents: string;
  /** 0 if it is not loaded. Those that are come first, and lie one after another from the start of a page. */
  readonly address: number;
}

/** Data follows code in the file but lies a page further on in memory, so that no page needs the rights of both. */
export const fileOffsetOf = (section: Placed["section"], address: number): number =>
  address - imageBase - (section === "text" ? 0 : pageSize);

/** A little-endian field: its size in bytes and its value. */
type Field = readonly [size: 1 | 2 | 4 | 8, value: number];

export class FileWriter {
  readonly bytes: Uint8Array;
  readonly view: DataView;

  constructor(size: Quantity) {
    this.bytes = new Uint8Array(size);
    this.view = new DataView(this.bytes.buffer);
  }

  text(offset: Quantity, text: string): void {
    for (let index = 0; index < text.length; index++) this.bytes[offset + index] = text.charCodeAt(index);
  }

  /** Writes fields one after another. */
  record(start: number, ...fields: Field[]): void {
    let offset = start;
    for (const [size, value] of fields) {
      for (let index = 0, rest = value; index < size; index++, rest = Math.floor(rest / 256))
        this.bytes[offset++] = rest;
    }
  }
}

const usualSections = ["", ".text", ".data", ".bss", ".symtab", ".strtab"];
const sectionNumbers = { text: 1, data: 2, bss: 3, strings: 5 } as const;
const rights = { execute: 1, write: 2, read: 4 } as const;

/** A file that lacks only the contents of its code and data. */
export function emptyElf(
  { text, data, bss }: Sections,
  symbols: readonly Placed[],
  entry: number,
  extra: readonly ExtraSection[],
): FileWriter {
  const sectionNames = [...usualSections, ...extra.map(({ name }) => name)];
  // One string table serves the sections and the symbols.
  const names = [...sectionNames, ...symbols.map(({ name }) => name)];
  const nameOffsets = [0];
  for (const name of names) nameOffsets.push(nameOffsets[nameOffsets.length - 1] + name.length + 1);
  const [textAt, dataAt] = [fileOffsetOf("text", text.address), fileOffsetOf("data", data.address)];
  const sectionsAt = alignUp(dataAt + data.size, 8);
  const symbolsAt = sectionsAt + sectionNames.length * sectionHeaderSize;
  const stringsAt = symbolsAt + (symbols.length + 1) * symbolSize;
  const stringsEnd = stringsAt + nameOffsets[names.length];
  const extraOffsets = [extra.length > 0 ? alignUp(stringsEnd, pageSize) : stringsEnd];
  for (const { contents } of extra) extraOffsets.push(extraOffsets[extraOffsets.length - 1] + contents.length);
  const loadedBytes = extraOffsets[extra.filter(({ address }) => address !== 0).length] - extraOffsets[0];
  const file = new FileWriter(extraOffsets[extra.length]);

  file.text(0, "\x7fELF\x02\x01\x01"); // 64 bits, little-endian, version 1
  file.record(16, [2, 2], [2, 62], [4, 1], [8, entry], [8, fileHeaderSize], [8, sectionsAt]); // an x86-64 executable
  file.record(52, [2, fileHeaderSize], [2, segmentHeaderSize], [2, loadedBytes > 0 ? mostSegments : mostSegments - 1]);
  file.record(58, [2, sectionHeaderSize], [2, sectionNames.length], [2, sectionNumbers.strings]);

  const segment = (
    number: number,
    type: number,
    flags: number,
    at: number,
    stored: number,
    { address, size }: Extent,
  ): void =>
    file.record(
      fileHeaderSize + number * segmentHeaderSize,
      [4, type],
      [4, flags],
      [8, at],
      [8, address],
      [8, address],
      [8, stored],
      [8, size],
      [8, pageSize],
    );
  const [load, gnuStack] = [1, 0x6474e551];
  const codeSize = textAt + text.size;
  segment(0, load, rights.read | rights.execute, 0, codeSize, { address: imageBase, size: codeSize });
  segment(1, load, rights.read | rights.write, dataAt, data.size, {
    ...data,
    size: bss.address + bss.size - data.address,
  });
  segment(2, gnuStack, rights.read | rights.write, 0, 0, { address: 0, size: 0 });
  if (loadedBytes > 0)
    segment(3, load, rights.read, extraOffsets[0], loadedBytes, { address: extra[0].address, size: loadedBytes });

  const section = (
    number: number,
    type: number,
    flags: number,
    at: number,
    { address, size }: Extent,
    ...rest: Field[]
  ): void =>
    file.record(
      sectionsAt + number * sectionHeaderSize,
      [4, nameOffsets[number]],
      [4, type],
      [8, flags],
      [8, address],
      [8, at],
      [8, size],
      ...rest,
    );
  const [progbits, symtab, strtab, nobits] = [1, 2, 3, 8];
  const [loaded, loadedWritable, loadedExecutable] = [2, 3, 6];
  section(1, progbits, loadedExecutable, textAt, text);
  section(2, progbits, loadedWritable, dataAt, data);
  section(3, nobits, loadedWritable, dataAt + data.size, bss);
  const symbolTable = { address: 0, size: stringsAt - symbolsAt };
  section(4, symtab, 0, symbolsAt, symbolTable, [4, sectionNumbers.strings], [4, 1], [8, 8], [8, symbolSize]);
  section(5, strtab, 0, stringsAt, { address: 0, size: nameOffsets[names.length] });
  extra.forEach(({ address, contents }, index) => {
    const [number, at] = [usualSections.length + index, extraOffsets[index]];
    section(number, progbits, address === 0 ? 0 : loaded, at, { address, size: contents.length });
    file.text(at, contents);
  });

  const [globalObject, globalFunction] = [0x11, 0x12];
  symbols.forEach(({ section, address, size }, index) => {
    const [name, info] = [nameOffsets[sectionNames.length + index], section === "text" ? globalFunction : globalObject];
    file.record(
      symbolsAt + (index + 1) * symbolSize,
      [4, name],
      [2, info],
      [2, sectionNumbers[section]],
      [8, address],
      [8, size],
    );
  });
  file.text(stringsAt, names.join("\0"));
  return file;
}
