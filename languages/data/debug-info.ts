/**
 * What a debugger needs to know of the source, and the passes forget: names, scopes and full types. With `debugInfo`,
 * `elaborate` adds a description of the program, and `lay-out-frames` a table of each routine's slots. Both are JSON in
 * data that nothing names, so every pass carries them along, and no linker takes them.
 */
import type { Integer } from "../facts/numbers.ts";
import type { Quantity } from "../kit/ids.ts";

/** An index into `Description.types`. */
export type TypeNumber = number;

export interface DescribedField {
  readonly name: string;
  readonly offset: Quantity;
  readonly type: TypeNumber;
  readonly bits?: { readonly shift: number; readonly width: number } | undefined;
}

export interface Bounds {
  readonly low: Integer;
  readonly high: Integer;
}

export type TypeShape =
  | { readonly kind: "number"; readonly encoding: "signed" | "unsigned" | "boolean" | "character" | "real" }
  | { readonly kind: "enumeration"; readonly members: readonly { readonly name: string; readonly value: number }[] }
  | { readonly kind: "pointer"; readonly target: TypeNumber | null }
  | { readonly kind: "routine address" }
  /** With `isInstance`, its name is that of a class, which stands for a pointer to it. */
  | { readonly kind: "record"; readonly fields: readonly DescribedField[]; readonly isInstance?: boolean }
  /** Bit 0 stands for `low`. */
  | ({ readonly kind: "set"; readonly element: TypeNumber } & Bounds)
  | ({ readonly kind: "array"; readonly element: TypeNumber; readonly index: TypeNumber } & Bounds)
  | { readonly kind: "open array"; readonly element: TypeNumber }
  | { readonly kind: "dynamic array"; readonly element: TypeNumber }
  | { readonly kind: "string"; readonly element: TypeNumber };

export type DescribedType = TypeShape & { readonly name: string; readonly size: Quantity };

export type Home =
  | { readonly kind: "static"; readonly symbol: string }
  /** So many bytes after the program's first threadvar. */
  | { readonly kind: "thread"; readonly offset: Quantity }
  /** Its address is this word of the routine's table of homes. An open array's high bound is the next. */
  | { readonly kind: "listed"; readonly word: number }
  /** In the slot that is just like this, if the routine ends up with one. A temporary's may have the same name. */
  | ({ readonly kind: "slot" } & Omit<PlacedSlot, "offset">)
  | { readonly kind: "unknown" };

/** The first and last spans of a part of a routine. */
export type Stretch = readonly [first: number, last: number];

export interface DescribedVariable {
  readonly name: string;
  readonly type: TypeNumber;
  readonly home: Home;
  readonly span: number;
  readonly isParameter: boolean;
  /** Where it has its name, if not in all of its routine. */
  readonly scope?: Stretch | undefined;
}

export interface DescribedRoutine {
  readonly symbol: string;
  readonly name: string;
  /** The symbol of the routine that it is nested in. */
  readonly parent: string | null;
  /** The span of its last word, or 0. */
  readonly end: number;
  readonly result: TypeNumber | null;
  /** Whether a C compiler would pass its parameters and result in the same way, as a debugger assumes. */
  readonly isCallable: boolean;
  readonly variables: readonly DescribedVariable[];
}

export interface Description {
  readonly types: readonly DescribedType[];
  readonly globals: readonly DescribedVariable[];
  readonly routines: readonly DescribedRoutine[];
}

/** It holds a pointer to the JSON. */
export const descriptionSymbol = "program.debug.description";

/**
 * At level 0, each routine starts by writing its variables' addresses into a local array. These are its name and the
 * uses of its words: the table of the routine around it, the first threadvar's address, and a word that nothing reads.
 */
export const homes = { name: "debug.homes", parent: 0, threadvars: 1, spare: 2, variables: 3 } as const;

/** The span of the code that fills that table: on the heading's line, but no construct's own. */
export const fillingSpanOf = (routineSpan: number): number => routineSpan + 1;

export interface PlacedSlot {
  readonly name: string;
  readonly span: number;
  readonly size: Quantity;
  readonly align: Quantity;
  /** From the word above the return address. */
  readonly offset: Quantity;
}

export const slotTableSymbol = (routine: string): string => `${routine}.debug.slots`;

/** As JSON in ASCII, which is the same as characters and as bytes. */
export const tableBytes = (table: Description | readonly PlacedSlot[]): string =>
  JSON.stringify(table).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
