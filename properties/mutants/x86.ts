/** Faults in the x86-64 back end. */

import type * as graph from "../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../languages/generated/AnyX86.ts";
import { r10, r11, rbx, rcx } from "../../languages/x86/registers.ts";
import { allocateRegisters } from "../../passes/back/x86/allocate-registers/index.ts";
import { encode } from "../../passes/back/x86/encode/index.ts";
import { imposeCallingConvention } from "../../passes/back/x86/impose-calling-convention.ts";
import { layOutFrames } from "../../passes/back/x86/lay-out-frames/index.ts";
import { linkElf } from "../../passes/back/x86/link-elf/index.ts";
import { orderBlocks } from "../../passes/back/x86/order-blocks.ts";
import { selectInstructions } from "../../passes/back/x86/select-instructions/index.ts";
import { separateEarlyExits } from "../../passes/back/x86/separate-early-exits.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";

const fromGraph = mutantsFrom<graph.Node, x86.Node>("x86_64-linux");
const mutant = mutantsFrom<x86.Node>("x86_64-linux");

const signedConditions: Partial<Record<x86.Condition, x86.Condition>> = { b: "l", ae: "ge", be: "le", a: "g" };

const [ret, jumpToItself] = ["\xc3", "\xeb\xfe"];

function withoutAddends({ bytes, references, ...code }: x86.Code): x86.Code {
  const cleared = references
    .filter(({ relative }) => !relative)
    .reduce((all, { offset }) => `${all.slice(0, offset)}\0\0\0\0${all.slice(offset + 4)}`, bytes);
  return { ...code, references, bytes: cleared };
}

export const x86Mutants: readonly Mutant[] = [
  fromGraph({
    name: "movsx-as-movzx",
    of: selectInstructions,
    summary: "A signed integer is widened with zeros.",
    output: { Convert: (widening) => widening.conversion === "signed" && { ...widening, conversion: "unsigned" } },
  }),
  fromGraph({
    name: "unsigned-branch-as-signed",
    of: selectInstructions,
    summary: "A branch on unsigned integers or on reals uses the conditions for signed ones.",
    output: { Branch: (branch) => ({ ...branch, condition: signedConditions[branch.condition] ?? branch.condition }) },
  }),
  fromGraph({
    name: "low-half-widened-twice",
    of: selectInstructions,
    summary: "The high half of a vector is widened with `punpckl`, which takes the low one.",
    output: { Packed: (unpacking) => unpacking.operator === "unpackHigh" && { ...unpacking, operator: "unpackLow" } },
  }),
  mutant({
    name: "early-exit-keeps-parameters",
    of: separateEarlyExits,
    summary: "The parameters stay in the early exit's registers, and the rest of the routine never gets them.",
    output: { Move: (move, { cameFrom }) => cameFrom(move, "Receive") && [] },
  }),
  mutant({
    name: "fourth-argument-in-r10",
    of: imposeCallingConvention,
    summary: "The fourth argument goes in r10, as it does for a system call, and not in rcx.",
    output: {
      Move: (move, { cameFrom }) =>
        move.to.kind === "Physical" &&
        move.to.number === rcx.number &&
        cameFrom(move, "Invoke") && { ...move, to: r10 },
    },
  }),
  mutant({
    name: "live-in-caller-saved-register",
    of: allocateRegisters,
    summary: "r11 is taken to survive a call, and is given out in place of rbx.",
    output: { Physical: (register) => register.number === rbx.number && { ...register, number: r11.number } },
  }),
  mutant({
    name: "spills-share-one-slot",
    of: allocateRegisters,
    summary: "Values that are live at the same time are spilled to one slot.",
    output: {
      SlotBase: (base, { source }) =>
        source.kind === "Routine" && { ...base, slot: Math.min(base.slot, source.slots.length) },
    },
  }),
  mutant({
    name: "pops-in-push-order",
    of: layOutFrames,
    summary: "Saved registers are popped in the order in which they were pushed.",
    output: {
      Block({ body, ...block }) {
        const pops = body.filter(({ kind }) => kind === "Pop");
        return { ...block, body: body.map((instruction) => (instruction.kind === "Pop" && pops.pop()) || instruction) };
      },
    },
  }),
  mutant({
    name: "less-negated-as-greater",
    of: orderBlocks,
    summary: "When a branch is turned round to fall through, the opposite of `<` is taken to be `>`.",
    input: {
      Branch: (branch) =>
        branch.condition === "l" && {
          ...branch,
          condition: "g",
          whenTrue: branch.whenFalse,
          whenFalse: branch.whenTrue,
        },
    },
  }),
  mutant({
    name: "imm8-taken-as-unsigned",
    of: encode,
    summary: "A constant from 128 to 255 is encoded in one byte, which the processor extends by its sign.",
    input: {
      Immediate: ({ value, ...immediate }) =>
        typeof value === "number" && value >= 128 && value < 256 && { ...immediate, value: value - 256 },
    },
  }),
  mutant({
    name: "relocation-overwrites-addend",
    of: linkElf,
    summary: "A symbol's address replaces the offset that an instruction holds, instead of being added to it.",
    input: { Code: withoutAddends },
  }),
  mutant({
    name: "empty-routine-jumps-to-itself",
    of: linkElf,
    summary: "A routine that only returns is linked as a jump to itself, so only the real executable hangs.",
    input: { Code: (code) => code.bytes === ret && { ...code, bytes: jumpToItself } },
  }),
];
