/** Releasing an interface may run a destructor, so a program can tell when it happens, and it may raise. */

import type { Types } from "../../../languages/facts/representation.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { computeRuntime } from "./build.ts";

/** Whether releasing a value of the type may release an interface. */
export function holdsInterface(types: Types, root: number): boolean {
  // A set's loop also visits what is added during it.
  const parts = new Set([root]);
  for (const part of parts) {
    const type = types[part];
    if (type.kind === "InterfaceType") return true;
    if (type.kind === "ArrayType" || type.kind === "DynamicArrayType") parts.add(type.element);
    if (type.kind === "RecordType") for (const field of type.fields) parts.add(field.type);
  }
  return false;
}

/** The runtime holds back a destructor's exception, so that no value is left half released. This raises it. */
export const checkReleases = (
  types: Types,
  released: readonly { readonly type: TypeId }[],
): ReturnType<typeof computeRuntime<[]>>[] =>
  released.some(({ type }) => holdsInterface(types, type)) ? [computeRuntime("CheckReleases")] : [];
