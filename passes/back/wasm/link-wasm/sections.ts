/** The binary format of a module: a header, and then sections in a fixed order. */

import { littleEndian } from "../../../../languages/facts/numbers.ts";
import { placeSymbols } from "../../../../languages/facts/runtime.ts";
import type { BranchHint, Code, Data } from "../../../../languages/generated/WasmEncoded.ts";
import { ByteWriter } from "../../../../languages/wasm/byte-writer.ts";
import { margin, mostPages, pointerBias, stackSize } from "../../../../languages/wasm/memory-map.ts";
import { constOpcodes, opcodes, typeCodes } from "../../../../languages/wasm/opcodes.ts";
import { parseSignature } from "../../../../languages/wasm/types.ts";
import { exported } from "./machine-code.ts";
import { bytesOf } from "./patching.ts";
import { type Import, wasiModule } from "./reach.ts";

export interface Contents {
  readonly name: string;
  readonly imports: readonly Import[];
  readonly functions: readonly Code[];
  /** The table's entries, from `firstEntry` on. */
  readonly indirect: readonly Code[];
  readonly initialised: readonly Data[];
  readonly pages: number;
  /** For the routines that have lines: the offset in the table of places for each mark, or 0. */
  readonly places: ReadonlyMap<string, readonly number[]>;
  indexOf(functionName: string): number;
  pointerTo(symbol: string): number;
}

/** Entry 0 of the table is empty, so that a call through nil traps. */
export const firstEntry = 1;

/** With it, a host finds the place of a trap. */
const placesSection = "nanopas.places";

/** It must come before the code. An engine that does not know it runs the module all the same. */
const hintsSection = "metadata.code.branch_hint";
const hintBytes = 1;

const header = "\0asm\x01\0\0\0";
const ids = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
};
const nameIds = { module: 0, functions: 1, locals: 2, globals: 7 };
const kinds = { function: 0, memory: 2 };
const [functionType, functionReference, bounded, mutable, active] = [0x60, 0x70, 1, 1, 0];
/** Engines take at most 100,000 segments, so only this many zeros are worth a new one. */
const longGap = 16 * 1024;

export function writeModule(contents: Contents): string {
  const { imports, functions, indirect, indexOf } = contents;
  const out = new ByteWriter();
  const numbers = (...values: number[]): void => {
    for (const value of values) out.unsigned(value);
  };
  const section = (id: number, write: () => void): void => {
    out.byte(id);
    out.sized(write);
  };
  const list = <T>(id: number, items: readonly T[], write: (item: T) => void): void =>
    section(id, () => out.vector(items, write));
  const constant = (value: number): void => {
    out.byte(constOpcodes.i32);
    out.signed(value);
    out.byte(opcodes.end);
  };
  const types = typesOf(contents);
  const typeIndex = (signature: string): number => types.get(signature) ?? 0;

  out.raw(header);
  list(ids.type, [...types.keys()].map(parseSignature), ({ parameters, result }) => {
    out.byte(functionType);
    for (const part of [parameters, result ? [result] : []]) out.vector(part, (type) => out.byte(typeCodes[type]));
  });
  list(ids.import, imports, ({ name, signature }) => {
    out.name(wasiModule);
    out.name(name.slice(wasiModule.length + 1));
    numbers(kinds.function, typeIndex(signature));
  });
  list(ids.function, functions, ({ signature }) => numbers(typeIndex(signature)));
  list(ids.table, [firstEntry + indirect.length], (size) => numbers(functionReference, bounded, size, size));
  list(ids.memory, [contents.pages], (pages) => numbers(bounded, pages, mostPages));
  list(ids.global, [margin + stackSize], (stackTop) => {
    numbers(typeCodes.i32, mutable);
    constant(stackTop);
  });
  list(ids.export, ["memory", ...exported], (name) => {
    out.name(name);
    if (name === "memory") numbers(kinds.memory, 0);
    else numbers(kinds.function, indexOf(name));
  });
  list(ids.element, [indirect], (entries) => {
    numbers(active);
    constant(firstEntry);
    out.vector(entries, ({ name }) => numbers(indexOf(name)));
  });
  const bodies = functions.map((code) => linkedBody(code, contents, typeIndex));
  section(ids.custom, () => {
    out.name(hintsSection);
    out.vector(
      bodies.filter(({ hints }) => hints.length > 0),
      ({ name, hints }) => {
        numbers(indexOf(name));
        out.vector(hints, ({ offset, isLikely }) => numbers(offset, hintBytes, Number(isLikely)));
      },
    );
  });
  list(ids.code, bodies, ({ bytes }) => out.sized(() => out.raw(bytes)));
  const trapPlaces = placesByOffset(bodies, out.length, contents);
  list(ids.data, segmentsOf(contents), ({ pointer, bytes }) => {
    numbers(active);
    constant(pointer - pointerBias);
    out.sized(() => out.raw(bytes));
  });

  const writeNames = (names: readonly string[]): void =>
    out.vector(
      [...names.entries()].filter(([, name]) => name !== ""),
      ([index, name]) => {
        numbers(index);
        out.name(name);
      },
    );
  section(ids.custom, () => {
    out.name("name");
    section(nameIds.module, () => out.name(contents.name));
    section(nameIds.functions, () => writeNames([...imports, ...functions].map(({ name }) => name)));
    list(nameIds.locals, functions, ({ name, localNames }) => {
      numbers(indexOf(name));
      writeNames(localNames);
    });
    section(nameIds.globals, () => writeNames(["stack_pointer"]));
  });
  section(ids.custom, () => {
    out.name(placesSection);
    for (const word of trapPlaces) out.raw(littleEndian(word, 4));
  });
  return out.take();
}

function typesOf({ imports, functions }: Contents): Map<string, number> {
  const signatures = new Set([...imports, ...functions].map(({ signature }) => signature));
  for (const { references } of functions)
    for (const reference of references) if (reference.kind === "TypeIndex") signatures.add(reference.signature);
  return new Map([...signatures].map((signature, index) => [signature, index]));
}

interface Body {
  readonly name: string;
  readonly bytes: string;
  /** Where the code's marks are, now that the numbers are in. */
  readonly marks: readonly number[];
  /** With the offsets of their opcodes. */
  readonly hints: readonly BranchHint[];
}

const body = new ByteWriter();

function linkedBody(code: Code, contents: Contents, typeIndex: (signature: string) => number): Body {
  const marks: number[] = [];
  const hints: BranchHint[] = [];
  let written = 0;
  function copyUpTo(end: number): void {
    while (code.marks[marks.length] < end) marks.push(code.marks[marks.length] + body.length - written);
    body.raw(code.bytes, written, end);
    written = end;
  }
  for (const reference of code.references) {
    copyUpTo(reference.offset);
    if (reference.kind === "AddressConstant") body.signed(contents.pointerTo(reference.symbol) + reference.addend);
    else if (reference.kind === "TypeIndex") body.unsigned(typeIndex(reference.signature));
    else if (reference.kind === "BranchHint") hints.push({ ...reference, offset: body.length - 1 });
    else body.unsigned(contents.indexOf(reference.symbol));
  }
  copyUpTo(code.bytes.length);
  return { name: code.name, bytes: body.take(), marks, hints };
}

/** Pairs of an offset in the module and the place of the code from there on, or 0. `end` is that of the last body. */
function placesByOffset(bodies: readonly Body[], end: number, { places, pointerTo }: Contents): number[] {
  const prefixOf = ({ bytes }: Body): number => bytesOf(bytes.length).length;
  let start = bodies.reduce((offset, each) => offset - prefixOf(each) - each.bytes.length, end);
  const pairs: number[] = [];
  const note = (offset: number, record: number): void => {
    const pointer = record && pointerTo(placeSymbols.table) + record;
    if (pointer !== (pairs.at(-1) ?? 0)) pairs.push(offset, pointer);
  };
  for (const each of bodies) {
    start += prefixOf(each);
    for (const [mark, record] of places.get(each.name)?.entries() ?? []) note(start + each.marks[mark], record);
    start += each.bytes.length;
    note(start, 0);
  }
  return pairs;
}

function segmentsOf({ initialised, pointerTo }: Contents): { readonly pointer: number; bytes: string }[] {
  const segments: { readonly pointer: number; bytes: string }[] = [];
  let end = 0;
  for (const data of initialised) {
    const [pointer, bytes] = [pointerTo(data.name), relocated(data, pointerTo)];
    if (pointer - end > longGap) segments.push({ pointer, bytes });
    else segments[segments.length - 1].bytes += "\0".repeat(pointer - end) + bytes;
    end = pointer + bytes.length;
  }
  return segments;
}

function relocated({ bytes, pointers }: Data, pointerTo: Contents["pointerTo"]): string {
  let done = "";
  for (const { offset, symbol, addend } of pointers.toSorted((a, b) => a.offset - b.offset))
    done +=
      bytes.slice(done.length, offset).padEnd(offset - done.length, "\0") + littleEndian(pointerTo(symbol) + addend, 4);
  return done + bytes.slice(done.length);
}
