/**
 * How to find the caller's registers from any instruction: .eh_frame, and its index in .eh_frame_hdr. perf reads only
 * these, and only if they are loaded, so they are used in place of .debug_frame.
 */

import { alignUp } from "../../../../languages/facts/numbers.ts";
import type { Code } from "../../../../languages/generated/Encoded.ts";
import { r11, rsp } from "../../../../languages/x86/registers.ts";
import { outermost, signalReturn } from "../link-elf/machine-code.ts";
import type { LinkedCode } from "../link-elf/place-table.ts";
import { afterItsLength, bytes, op, type Range, Section, sleb, text, u32, uleb } from "./encoding.ts";

/** DWARF's numbers for the processor's registers. */
const columns = [0, 2, 1, 3, 7, 6, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15];
const [stackPointer, returnAddress] = [columns[rsp.number], 16];

/** The "canonical frame address" is the word above the return address. */
const rule = {
  advance: (distance: number): string => (distance < 64 ? bytes(0x40 + distance) : bytes(0x04) + u32(distance)),
  frameAddress: (column: number, offset: number): string => bytes(0x0c, column) + uleb(offset),
  frameAddressIs: (expression: string): string => bytes(0x0f, expression.length) + expression,
  saved: (column: number, wordsBelow: number): string => bytes(0x80 + column, wordsBelow),
  savedAt: (column: number, expression: string): string => bytes(0x10, column, expression.length) + expression,
  restored: (column: number): string => bytes(0xc0 + column),
  lost: (column: number): string => bytes(0x07, column),
};

function rulesFor({ name, frame }: Code): string {
  if (!frame) return rule.advance(outermost.get(name) ?? 0) + rule.lost(returnAddress);
  const { offsets, depths, saved } = frame;
  let [rules, pushed] = ["", 0];
  offsets.forEach((offset, at) => {
    // While a large frame is touched page by page, r11 holds what rsp will be afterwards.
    const [base, depth] = depths[at] < 0 ? [r11, depths[at + 1]] : [rsp, depths[at]];
    rules += rule.advance(offset - (offsets[at - 1] ?? 0)) + rule.frameAddress(columns[base.number], depth + 8);
    const count = Math.min(depth / 8, saved.length);
    for (; pushed < count; pushed++) rules += rule.saved(columns[saved[pushed]], pushed + 2);
    for (; pushed > count; pushed--) rules += rule.restored(columns[saved[pushed - 1]]);
  });
  return rules;
}

/** When a signal's handler returns, rsp points to a `ucontext_t` with the registers of the code that was interrupted. */
function signalRules(): string {
  const inContext = [8, 9, 10, 11, 12, 13, 14, 15, 5, 4, 6, 3, 1, 0, 2, stackPointer, returnAddress];
  const addressOf = (column: number): string => op.fromRegister(stackPointer, 40 + 8 * inContext.indexOf(column));
  const registers = inContext.map((column) => rule.savedAt(column, addressOf(column)));
  return rule.frameAddressIs(addressOf(stackPointer) + op.load) + registers.join("");
}

const record = (contents: string): string => afterItsLength(contents.padEnd(alignUp(contents.length + 4, 8) - 4, "\0"));

/** How addresses are written: in four bytes, as they are or from the field itself or from the index's start. */
const [absolute, fromField, fromIndex] = [0x03, 0x1b, 0x3b];

/** What routines share: the rules at their first instruction, and that offsets count words downwards. */
function common(isSignal: boolean): string {
  const heading = u32(0) + bytes(1) + text(isSignal ? "zRS" : "zR") + uleb(1) + sleb(-8) + bytes(returnAddress);
  return record(heading + bytes(1, fromField) + rule.frameAddress(stackPointer, 8) + rule.saved(returnAddress, 1));
}

export interface CallFrames {
  readonly index: string;
  /** It is loaded just after the index. */
  readonly frames: string;
}

/** `routines` are in the order of their addresses, and the index is loaded at `indexAt`. */
export function callFrames(routines: readonly LinkedCode[], indexAt: number): CallFrames {
  const framesAt = indexAt + alignUp(12 + 8 * routines.length, 8);
  const frames = new Section();
  const [ordinary, signal] = [frames.add(common(false)), frames.add(common(true))];
  // A caller is looked up by the byte before its return address. A handler returns to a routine's very first byte.
  const starts = routines.map(({ code, address }) => address - Number(code.name === signalReturn));
  const index = routines.map(({ code, address }, at) => {
    const [start, end]: Range = [starts[at], Math.min(address + code.bytes.length, starts[at + 1] ?? Infinity)];
    const isSignal = code.name === signalReturn;
    const rules = isSignal ? signalRules() : rulesFor(code);
    const offset = frames.contents.length;
    const heading = u32(offset + 4 - (isSignal ? signal : ordinary)) + u32(start - (framesAt + offset + 8));
    frames.add(record(heading + u32(end - start) + uleb(0) + rules));
    return u32(start - indexAt) + u32(framesAt + offset - indexAt);
  });
  const heading = bytes(1, fromField, absolute, fromIndex) + u32(framesAt - indexAt - 4) + u32(routines.length);
  return { index: (heading + index.join("")).padEnd(framesAt - indexAt, "\0"), frames: frames.contents + u32(0) };
}
