/**
 * A compiled runtime on disk: an archive of units, each an archive of tables, each an archive of JSON entries. An archive
 * is the length of its index, the index as a line of JSON that says where each member is, then the members. A build reads
 * only what it reaches, so a large library costs a small program nothing.
 */
import type { Prebuilt } from "../../passes/driver/runtime.ts";
import type { BuiltUnit, Table, TableName } from "../../passes/driver/units/summariser.ts";

type Index = Record<string, readonly [start: number, end: number]>;

/** Some of a file's bytes. */
export type ReadBytes = (start: number, end: number) => Uint8Array;

const lengthDigits = 10;

function archive<T>(members: ReadonlyMap<string, T>, encode: (member: T) => Buffer): Buffer {
  const index: Index = {};
  let end = 0;
  const chunks = [...members].map(([name, member]) => {
    const chunk = encode(member);
    index[name] = [end, end + chunk.length];
    end += chunk.length;
    return chunk;
  });
  const line = jsonLine(index);
  return Buffer.concat([Buffer.from(String(line.length).padStart(lengthDigits)), line, ...chunks]);
}

const jsonLine = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value)}\n`);

export const storePrebuilt = (units: ReadonlyMap<string, ReadonlyMap<string, ReadonlyMap<string, unknown>>>): Buffer =>
  archive(units, (tables) => archive(tables, (entries) => archive(entries, jsonLine)));

const decoder = new TextDecoder();

const parsed = <T>(bytes: Uint8Array): T => JSON.parse(decoder.decode(bytes));

function openArchive<T>(read: ReadBytes, at: number, decode: (start: number, end: number) => T): Table<T> {
  const body = at + lengthDigits + parsed<number>(read(at, at + lengthDigits));
  const index = parsed<Index>(read(at + lengthDigits, body));
  const decoded = new Map<string, T>();
  return {
    get(name) {
      if (!decoded.has(name) && Object.hasOwn(index, name))
        decoded.set(name, decode(body + index[name][0], body + index[name][1]));
      return decoded.get(name);
    },
  };
}

function openUnit(read: ReadBytes, at: number): BuiltUnit {
  const entry = (start: number, end: number): unknown => parsed(read(start, end));
  const tables = openArchive(read, at, (table) => openArchive(read, table, entry));
  // A table holds what the summariser of that name wrote.
  return { table: <Summary>({ name }: TableName<Summary>) => tables.get(name) as Table<Summary> };
}

/** The explorer calls this in the browser. */
export const openPrebuilt = (read: ReadBytes): Prebuilt => openArchive(read, 0, (unit) => openUnit(read, unit)).get;
