/** How a kernel reaches a buffer: by its name, or through a parameter that another may overlap. */
import type { Scope } from "../scope.ts";
import { performed } from "../text.ts";
import type { Type } from "../type.ts";
import { type Buffer, hasRows } from "./buffers.ts";
import { plus } from "./counting.ts";

/** A parameter of a kernel's routine, with what each call gives it. */
export interface Passed {
  readonly declaration: string;
  readonly argument: string;
}

/** Where a round is: `column(first)` indexes an array that starts at `first`. */
export interface Position {
  readonly row: string;
  readonly column: (first: bigint) => string;
  /** How many elements that is from the round's own. */
  readonly shift: number;
}

export interface View {
  readonly buffer: Buffer;
  readonly element: Type;
  readonly passed?: Passed;
  /** The array as a whole, if it has just the elements that the loop needs. */
  readonly exact?: { readonly name: string; readonly firstIndex: bigint };
  /** What each round ends with. */
  readonly advance?: string;
  at(position: Position): string;
}

/** The part of a buffer that a slice or a pointer covers: `length` elements, after the first `offset`. */
export interface Window {
  readonly offset: string;
  readonly length: string;
}

export function named(buffer: Buffer, isExact: boolean, name: string = buffer.name): View {
  const { element, firstIndex } = buffer;
  return {
    buffer,
    element,
    exact: isExact && !hasRows(buffer) ? { name, firstIndex } : undefined,
    at: ({ row, column }) => `${name}[${hasRows(buffer) ? `${row}, ` : ""}${column(firstIndex)}]`,
  };
}

export function whole({ draft, dice }: Scope, buffer: Buffer, isExact: boolean, isWritten: boolean): View {
  const name = draft.fresh("a");
  const sharesElements = buffer.shape === "dynamic" || buffer.shape === "jagged";
  const mode = sharesElements && dice.percent(60) ? "" : isWritten ? "var " : "const ";
  const passed = { declaration: `${mode}${name}: ${buffer.typeName}`, argument: buffer.name };
  return { ...named(buffer, isExact, name), passed };
}

const startOf = ({ firstIndex }: Buffer, { offset }: Window): string =>
  offset === "0" ? `${firstIndex}` : plus(offset, firstIndex);

export function slice({ draft }: Scope, buffer: Buffer, window: Window, isWritten: boolean): View {
  const [name, start] = [draft.fresh("a"), startOf(buffer, window)];
  return {
    ...named({ ...buffer, firstIndex: 0n }, true, name),
    buffer,
    passed: {
      declaration: `${isWritten ? "var" : "const"} ${name}: array of ${buffer.element.name}`,
      argument: `${buffer.name}[${start}..${start} + ${window.length} - 1]`,
    },
  };
}

/** It may take the buffer for one of narrower elements. One that walks is moved on in each round. */
export function pointer({ draft }: Scope, buffer: Buffer, window: Window, element: Type, walksFrom?: number): View {
  const [name, type] = [draft.fresh("a"), `P${element.name}`];
  const argument = `${type}(@${buffer.name}[${startOf(buffer, window)}])`;
  const view = { buffer, element, passed: { declaration: `${name}: ${type}`, argument } };
  if (walksFrom === undefined) return { ...view, at: ({ column }) => `${name}[${column(0n)}]` };
  const at = ({ shift }: Position): string => (walksFrom + shift === 0 ? `${name}^` : `${name}[${walksFrom + shift}]`);
  return { ...view, at, advance: performed("Inc", name) };
}
