/** A program uses little of the prebuilt runtime, so each of its declarations is read only when it is wanted. */

import type { Class } from "../../../shared/types/types.ts";
import type { Names } from "./names.ts";

const waiting = new WeakMap<Names, Map<string, (() => void)[]>>();

export function deferDeclaration(names: Names, name: string, declare: () => void): void {
  const key = name.toLowerCase();
  const byKey = waiting.get(names) ?? new Map<string, (() => void)[]>();
  waiting.set(names, byKey.set(key, [...(byKey.get(key) ?? []), declare]));
  names.spellings.push(name);
}

export function readDeferred(names: Names, key: string): void {
  const byKey = waiting.get(names);
  const declarations = byKey?.get(key);
  if (declarations && byKey?.delete(key)) for (const declare of declarations) declare();
}

/** Reads a class's members when a field that depends on them is first looked at. */
export function deferMembers(of: Class, read: () => void): void {
  const plain = Object.getOwnPropertyDescriptors(of);
  for (const key of ["members", "record", "implementations", "slots", "tableOffset", "defaultProperty"] as const) {
    const get = (): unknown => {
      Object.defineProperties(of, plain);
      read();
      return of[key];
    };
    Object.defineProperty(of, key, { get });
  }
}
