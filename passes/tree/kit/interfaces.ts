/** Releasing an interface may run a destructor, so a program can tell when it happens, and it may raise. */

import { hasOperators, type Types } from "../../../languages/facts/representation.ts";
import { factsOf } from "../../../languages/facts/type-kinds.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { computeRuntime } from "./build.ts";

/** Whether releasing a value of the type may release an interface, or the managed records in a dynamic array. */
export function holdsInterface(types: Types, root: TypeId): boolean {
  // A set's loop also visits what is added during it.
  const reached = new Set([root]);
  for (const id of reached) {
    const type = types[id];
    const { handle, parts } = factsOf(type);
    if (handle?.runsDestructor) return true;
    const contents = handle?.contents(type) ?? null;
    if (contents !== null && hasOperators(types, contents)) return true;
    if (contents !== null) reached.add(contents);
    for (const part of parts?.of(type, types) ?? []) reached.add(part.type);
  }
  return false;
}

/** The runtime postpones a destructor's exception, so that no value is left half released. This raises it. */
export const checkReleases = (
  types: Types,
  released: readonly { readonly type: TypeId }[],
): ReturnType<typeof computeRuntime<[]>>[] =>
  released.some(({ type }) => holdsInterface(types, type)) ? [computeRuntime("CheckReleases")] : [];
