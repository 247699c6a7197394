/**
 * Where a routine's inlined code came from. An instruction that was copied keeps its span, with the number of its copy
 * (see `inCopy`). The routine's table says, for each copy from 1 on, which routine it is of, and has the call's span.
 * The table is data that nothing names, so every pass carries it along, and no linker takes it.
 */
import type { Data, Relocation } from "../generated/AnyTree.ts";

export type InlinedCalls = readonly Relocation[];

/** No source name has a `$`. */
const suffix = "$inlined";

export const inlinedCallsSymbol = (routine: string): string => routine + suffix;

/** The routine whose table this is, if it is one. */
export const ownerOfTable = ({ name }: Data): string | undefined =>
  name.endsWith(suffix) ? name.slice(0, -suffix.length) : undefined;

const isData = (definition: { readonly kind: string }): definition is Data => definition.kind === "Data";

/** By the routines' symbols. */
export function inlinedCallsIn(definitions: readonly { readonly kind: string }[]): Map<string, InlinedCalls> {
  const tables = new Map<string, InlinedCalls>();
  for (const data of definitions.filter(isData)) {
    const owner = ownerOfTable(data);
    if (owner !== undefined) tables.set(owner, data.pointers);
  }
  return tables;
}
