/**
 * A compiled runtime on disk: a line of JSON that says where each definition is, then the definitions. A build parses
 * only those that it reaches.
 */
import type { Definition } from "../../passes/driver/run-passes.ts";
import type { Prebuilt } from "../../passes/driver/runtime.ts";

type Index = Record<keyof Prebuilt, Record<string, readonly [start: number, end: number]>>;

export function storePrebuilt(parts: Record<keyof Prebuilt, readonly Definition[]>): Buffer {
  const index: Index = { inlinable: {}, linkable: {} };
  const chunks: Buffer[] = [];
  let end = 0;
  for (const part of ["inlinable", "linkable"] as const) {
    for (const definition of parts[part]) {
      const chunk = Buffer.from(`${JSON.stringify(definition)}\n`);
      chunks.push(chunk);
      index[part][definition.name ?? ""] = [end, end + chunk.length];
      end += chunk.length;
    }
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...chunks]);
}

/** The explorer calls this in the browser. */
export function openPrebuilt(file: Uint8Array): Prebuilt {
  const decoder = new TextDecoder();
  const body = file.indexOf("\n".charCodeAt(0)) + 1;
  const index: Index = JSON.parse(decoder.decode(file.subarray(0, body)));
  function reader<T>(places: Index[keyof Prebuilt]): (name: string) => T | undefined {
    const parsed = new Map<string, T>();
    return (name) => {
      if (!parsed.has(name) && Object.hasOwn(places, name)) {
        parsed.set(name, JSON.parse(decoder.decode(file.subarray(body + places[name][0], body + places[name][1]))));
      }
      return parsed.get(name);
    };
  }
  return { inlinable: reader(index.inlinable), linkable: reader(index.linkable) };
}
