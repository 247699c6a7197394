/** Routines made ready to run. Until `lay-out-frames`, the interpreter gives them frames of its own. */
import { alignUp } from "../../facts/numbers.ts";
import * as x86 from "../../generated/AnyX86.ts";
import { extentOf } from "../registers.ts";
import { decodeRoutine } from "./decode/index.ts";
import { type Step, stepOf } from "./steps.ts";

export type Source = x86.Routine | x86.FramedRoutine | x86.Code;

export interface RunnableBlock extends Pick<x86.Block, "body" | "end"> {
  /** For each instruction. */
  readonly steps: readonly (Step | null)[];
  readonly spans: readonly number[];
}

export interface Runnable {
  readonly name: string;
  readonly blocks: readonly x86.Block[];
  /** True if its own code moves rsp and saves the callee-saved registers. */
  readonly buildsFrame: boolean;
  readonly frameSize: number;
  readonly slotOffsets: readonly number[];
  readonly virtuals: number;
  /** A block gets its steps when it is first reached, and they serve every run. */
  runnableBlock(number: number): RunnableBlock | undefined;
}

export const runnable = (source: Source, findData: (name: string) => x86.Data | undefined): Runnable =>
  prepare(source.kind === "Code" ? decodeRoutine(source, findData) : source);

function prepare(routine: x86.Routine | x86.FramedRoutine): Runnable {
  const { name, blocks } = routine;
  const reached = new Array<RunnableBlock | undefined>(blocks.length).fill(undefined);
  function runnableBlock(number: number): RunnableBlock | undefined {
    if (reached[number] || !blocks[number]) return reached[number];
    const { body, end } = blocks[number];
    reached[number] = { body, end, steps: body.map(stepOf), spans: body.map(({ span }) => span) };
    return reached[number];
  }
  if (routine.kind === "FramedRoutine")
    return { name, blocks, buildsFrame: true, frameSize: 0, slotOffsets: [], virtuals: 0, runnableBlock };
  let virtuals = 0;
  let size = 0;
  x86.forEachNode(routine, (node) => {
    if (node.kind === "Virtual") virtuals = Math.max(virtuals, node.number + 1);
    else if (node.kind === "Call") size = Math.max(size, node.stackBytes);
  });
  const slotOffsets = routine.slots.map((slot) => {
    const offset = alignUp(size, extentOf(slot).align);
    size = offset + extentOf(slot).size;
    return offset;
  });
  // With the return address, that keeps rsp aligned.
  return { name, blocks, buildsFrame: false, frameSize: alignUp(size, 16) + 8, slotOffsets, virtuals, runnableBlock };
}
