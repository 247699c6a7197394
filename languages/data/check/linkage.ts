/** What every family shares with the linkers: the rules for symbols, and for static data. */
import { isMachineCode, programSymbols } from "../../facts/runtime.ts";
import { pointerSize } from "../../facts/target.ts";
import type { Data } from "../../generated/AnyTree.ts";
import type { Setting } from "../../kit/invariant.ts";
import type { Node } from "../../kit/node.ts";
import { reject } from "../../kit/rejection.ts";
import { expectAlignment, expectBetween, expectOffset, expectSize, largestAlignment } from "./numbers.ts";

export interface Named extends Node {
  readonly name: string;
}

/** No language defines these, so only a linker can tell whether they exist. The runtime also imports the program's. */
export const isLeftToLinker = (symbol: string, { isRuntime }: Setting): boolean =>
  isMachineCode(symbol) || (isRuntime && symbol.startsWith("program."));

/** The routines of the program that the runtime calls, with no arguments and for no result. */
export const entryPoints: readonly string[] = [
  programSymbols.main,
  programSymbols.finalize,
  programSymbols.releaseThreadvars,
];

export const rejectEntryPoint = (definition: Named): never =>
  reject(definition, `the runtime calls ${definition.name}, so it must be a procedure without parameters`);

export const rejectUndefined = (user: Node, symbol: string): never => reject(user, `nothing defines ${symbol}`);

export function checkData(data: Data, { options }: Setting): void {
  const { size, align, bytes, pointers } = data;
  expectSize(data, "the size", size);
  expectAlignment(data, "the data", align, largestAlignment);
  if (bytes.length > size) reject(data, `there are ${bytes.length} bytes of data, but the size is ${size}`);
  for (const pointer of pointers) {
    expectBetween(pointer, "the offset of a pointer", pointer.offset, 0, size - pointerSize(options.target));
    expectOffset(pointer, "the addend of a pointer", pointer.addend);
  }
}
