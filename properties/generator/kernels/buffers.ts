/** The arrays that a kernel works on: how they are declared, filled and summed up. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { IntegerType, longInt } from "../features/integers.ts";
import { double } from "../features/reals.ts";
import { assignment, type Lines, performed } from "../text.ts";
import type { Type } from "../type.ts";
import { plus } from "./counting.ts";
import { bitsOf, scattered } from "./elements.ts";

export type Shape = "static" | "dynamic" | "string" | "grid" | "jagged";

/** A kernel over grids computes the two middle rows, and may read those beside them. */
export const gridRows = 4;

export interface Buffer {
  readonly name: string;
  readonly typeName: string;
  readonly shape: Shape;
  readonly element: Type;
  readonly firstIndex: bigint;
}

export const hasRows = ({ shape }: Buffer): boolean => shape === "grid" || shape === "jagged";

export const isResized = ({ shape }: Buffer): boolean => shape !== "static" && shape !== "grid";

/** A static array has `size` elements, and starts at `wantedFirst` if it can. */
export function bufferType(
  draft: Draft,
  shape: Shape,
  element: Type,
  size: number,
  wantedFirst: bigint,
): Omit<Buffer, "name"> {
  if (shape === "string") return { shape, element, typeName: "AnsiString", firstIndex: 1n };
  const fits = shape === "static" && wantedFirst >= longInt.low && wantedFirst + BigInt(size) <= longInt.high;
  const firstIndex = fits ? wantedFirst : 0n;
  const range = `${firstIndex}..${firstIndex + BigInt(size - 1)}`;
  const arrays = {
    static: `array[${range}]`,
    dynamic: "array",
    grid: `array[0..${gridRows - 1}, ${range}]`,
    jagged: "array of array",
  };
  return { shape, element, firstIndex, typeName: draft.define("TBuffer", `${arrays[shape]} of ${element.name}`) };
}

/** The variables that loops over whole buffers count with. */
export interface Cursor {
  readonly row: string;
  readonly column: string;
}

function forEach(buffer: Buffer, { row, column }: Cursor, statement: (place: string, at: string) => string): string {
  const { name, shape } = buffer;
  if (hasRows(buffer)) {
    const inner = statement(`${name}[${row}, ${column}]`, `${row} * 100 + ${column}`);
    return `for ${row} := 0 to High(${name}) do for ${column} := 0 to High(${name}[0]) do ${inner}`;
  }
  const range = shape === "string" ? `1 to Length(${name})` : `Low(${name}) to High(${name})`;
  return `for ${column} := ${range} do ${statement(`${name}[${column}]`, column)}`;
}

/** Gives a buffer that can be resized `length` elements, and all elements their values. */
export function fill(dice: Dice, buffer: Buffer, cursor: Cursor, length: string, isSmall: boolean): Lines {
  const seed = BigInt(dice.between(1, 999));
  const sizes = hasRows(buffer) ? [`${gridRows}`, length] : [length];
  return [
    ...(isResized(buffer) ? [performed("SetLength", buffer.name, ...sizes)] : []),
    forEach(buffer, cursor, (place, at) => assignment(place, scattered(buffer.element, plus(at, seed), isSmall))),
  ];
}

/** Mixes every element into `sum`, which is far cheaper than printing them. */
export function checksum(buffer: Buffer, cursor: Cursor, sum: string): string {
  const type = buffer.element;
  const isWide = type === double || (type instanceof IntegerType && type.bits === 64);
  return forEach(buffer, cursor, (text) => {
    const bits = bitsOf({ text, type });
    return assignment(
      sum,
      `LongInt(${sum} * 31 + ${isWide ? `LongInt(${bits}) * 7 + LongInt(${bits} shr 32)` : bits})`,
    );
  });
}
