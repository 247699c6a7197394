/**
 * A compiled runtime on disk: an archive of units, each an archive of tables, each an archive of JSON entries. An archive
 * is a line of JSON that says where each member is, then the members. A build parses only what it reaches.
 */
import type { Prebuilt } from "../../passes/driver/runtime.ts";
import type { BuiltUnit, Table, TableName } from "../../passes/driver/units/summariser.ts";

type Index = Record<string, readonly [start: number, end: number]>;

function archive<T>(members: ReadonlyMap<string, T>, encode: (member: T) => Buffer): Buffer {
  const index: Index = {};
  let end = 0;
  const chunks = [...members].map(([name, member]) => {
    const chunk = encode(member);
    index[name] = [end, end + chunk.length];
    end += chunk.length;
    return chunk;
  });
  return Buffer.concat([jsonLine(index), ...chunks]);
}

const jsonLine = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value)}\n`);

export const storePrebuilt = (units: ReadonlyMap<string, ReadonlyMap<string, ReadonlyMap<string, unknown>>>): Buffer =>
  archive(units, (tables) => archive(tables, (entries) => archive(entries, jsonLine)));

const decoder = new TextDecoder();

const parsed = <T>(bytes: Uint8Array): T => JSON.parse(decoder.decode(bytes));

function openArchive<T>(bytes: Uint8Array, decode: (member: Uint8Array) => T): Table<T> {
  const body = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = parsed<Index>(bytes.subarray(0, body));
  const decoded = new Map<string, T>();
  return {
    get(name) {
      if (!decoded.has(name) && Object.hasOwn(index, name))
        decoded.set(name, decode(bytes.subarray(body + index[name][0], body + index[name][1])));
      return decoded.get(name);
    },
  };
}

function openUnit(bytes: Uint8Array): BuiltUnit {
  const tables = openArchive(bytes, (entries) => openArchive<unknown>(entries, parsed));
  // A table holds what the summariser of that name wrote.
  return { table: <Summary>({ name }: TableName<Summary>) => tables.get(name) as Table<Summary> };
}

/** The explorer calls this in the browser. */
export const openPrebuilt = (file: Uint8Array): Prebuilt => openArchive(file, openUnit).get;
