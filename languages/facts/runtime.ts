/** What the compiler and the runtime agree on, besides the routines in `runtime/system/compiler-calls.inc`. */
import { pointerBias } from "../wasm/memory-map.ts";
import { header, literalCount, metaShift, tags } from "./blocks.ts";
import { classWords } from "./classes.ts";
import { entryKinds } from "./descriptors.ts";

/** A thread's block is a pointer to itself, the exception that is on its way, the runtime's threadvars, then the program's. */
export const threadBlock = {
  pendingException: 8,
  runtimeStart: 16,
  programStart: 4096,
  maxProgramBytes: 64 * 1024 * 1024,
} as const;

/** The symbols that every program defines and the runtime imports. No Pascal name can clash with them. */
export const programSymbols = {
  /** Initializes the units, then runs the program's body. */
  main: "program.main",
  /** Finalizes the units that were initialized, then releases the managed globals. */
  finalize: "program.finalize",
  releaseThreadvars: "program.releaseThreadvars",
  /** A Boolean: whether the program has handlers or clean-ups that an exception must reach. */
  catches: "program.catches",
  /** Defined, before any routine, only in a program that can start a thread or handle a signal. Its value means nothing. */
  startsThreads: "program.startsThreads",
  /** An Int64. */
  threadBlockSize: "program.threadBlockSize",
} as const;

/** What a linker supplies so that an error can name its line. `docs/reference/places.md` has their layouts. */
export const placeSymbols = { table: "machine.places", callPlace: "machine.callPlace" } as const;

export const wasiModule = "wasi_snapshot_preview1";

/** What no language defines: the few routines that a linker supplies, and those of the host. */
export const isMachineCode = (symbol: string): boolean =>
  symbol.startsWith("machine.") || symbol.startsWith(`${wasiModule}.`);

/** Where a process starts in the runtime. */
export const entrySymbol = "System.Start";

/** Ends the program with a run-time error. */
export const failSymbol = "System.Fail";

export const runErrors = {
  divisionByZero: 200,
  range: 201,
  stackOverflow: 202,
  outOfMemory: 203,
  invalidPointer: 204,
  realOverflow: 205,
  invalidReal: 207,
  realDivisionByZero: 208,
  overflow: 215,
  accessViolation: 216,
  wrongEncoding: 219,
  codePage: 234,
} as const;

/** A field or element that is reached through nil has a lower address than this. No target puts anything there. */
export const nilZone = 0x40_0000;

/** The size of a `jmp_buf`. */
export const jumpBufferSize = 64;

/** The width or decimals of a Write item that gives none. */
export const unspecified = { width: -32767, decimals: -1 } as const;

/** Predeclared in the runtime's units, and only there. */
export const runtimeConstants: Readonly<Record<string, number>> = {
  HeaderSize: header.size,
  MetaOffset: header.meta,
  CountOffset: header.count,
  LengthOffset: header.length,
  TagShift: metaShift.tag,
  CapacityShift: metaShift.capacity,
  LiteralCount: literalCount,
  AnsiTag: tags.ansi,
  Utf8Tag: tags.utf8,
  Utf16Tag: tags.utf16,
  Utf32Tag: tags.utf32,
  ArrayTag: tags.array,
  StringEntry: entryKinds.string,
  ArrayEntry: entryKinds.array,
  PartEntry: entryKinds.part,
  InterfaceEntry: entryKinds.interface,
  AddRefEntry: entryKinds.addRef,
  FreshEntry: entryKinds.fresh,
  FirstMethodWord: classWords.methods,
  PointerBias: pointerBias,
  NoWidth: unspecified.width,
  NoDecimals: unspecified.decimals,
  ...Object.fromEntries(
    Object.entries(runErrors).map(([name, code]) => [`Error${name[0].toUpperCase()}${name.slice(1)}`, code]),
  ),
};
