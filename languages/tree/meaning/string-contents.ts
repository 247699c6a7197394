/** Strings of either kind, between memory and the interpreter. */

import type { Types } from "../../facts/representation.ts";
import type { TypeId } from "../../kit/ids.ts";
import { costs } from "./costs.ts";
import { lengthOf } from "./counting.ts";
import type { TreeMachine } from "./frame.ts";
import { type Encoding, newString } from "./string-blocks.ts";
import { transcode } from "./text/encodings.ts";

export function widthOf(types: Types, id: TypeId): number {
  const type = types[id];
  if (type.kind !== "StringType") throw new Error(`${type.name} is not a managed string type`);
  return types[type.element].size;
}

/** Only in a string of four-byte elements is a surrogate pair one element. */
export const elementsOfText = (text: string, width: number): number[] =>
  width === 4
    ? Array.from(text, (character) => character.codePointAt(0) ?? 0)
    : Array.from({ length: text.length }, (_, index) => text.charCodeAt(index));

export const shortAt = ({ memory }: TreeMachine, address: number): string =>
  memory.read(address + 1, Number(memory.load(address, 1, false)));

/** A ShortString's bytes: the text, cut to a capacity, after its length. */
export const counted = (text: string, capacity: number): string =>
  String.fromCharCode(Math.min(text.length, capacity)) + text.slice(0, capacity);

export function elementsAt(machine: TreeMachine, handle: number, width: number): number[] {
  const length = Math.floor(lengthOf(machine, handle) / width);
  machine.monitor.spend(length >>> 3);
  return Array.from({ length }, (_, index) => Number(machine.memory.load(handle + index * width, width, false)));
}

export function transcoded(
  { monitor }: TreeMachine,
  elements: readonly number[],
  from: number,
  to: number,
): readonly number[] {
  if (from !== to) monitor.spend(costs.transcodedElement * elements.length);
  return transcode(elements, from, to);
}

export function newText(machine: TreeMachine, encoding: Encoding, elements: readonly number[]): number {
  const handle = newString(machine, encoding, elements.length * encoding.width);
  for (const [index, element] of elements.entries())
    machine.memory.store(handle + index * encoding.width, encoding.width, element);
  return handle;
}

/** Text that JavaScript orders as Pascal orders the string: element by element. */
export function orderedText(machine: TreeMachine, handle: number, width: number): string {
  if (width === 1) return machine.memory.read(handle, lengthOf(machine, handle));
  return elementsAt(machine, handle, width)
    .map((element) => String.fromCharCode(element >>> 16, element & 0xffff))
    .join("");
}

/** `orderedText` for a value of any string type; null for other types. */
export function textReader(types: Types, id: TypeId): ((machine: TreeMachine, value: number) => string) | null {
  const { kind } = types[id];
  if (kind === "StringType") return (machine, handle) => orderedText(machine, handle, widthOf(types, id));
  return kind === "ShortStringType" ? shortAt : null;
}
