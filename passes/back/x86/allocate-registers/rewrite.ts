/** Puts the assignment into the code. Each form says here which of its operands x86 lets be in memory. */

import * as x86 from "../../../../languages/generated/Allocated.ts";
import type * as virtual from "../../../../languages/generated/Conventional.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { isCall } from "../../../../languages/x86/operands.ts";
import { isReal } from "../../../../languages/x86/registers.ts";
import { isSavedAtCalls } from "./assign.ts";
import type { LiveRange } from "./live-range.ts";
import { inSlot, type Locations } from "./locations.ts";
import type { Survey } from "./survey.ts";

export function rewriteBlocks(blocks: readonly virtual.Block[], survey: Survey, at: Locations): x86.Block[] {
  const savedAtCall = rangesSavedAtCalls(survey);
  return blocks.map(({ depth, body, end, span }) => {
    at.code = [];
    for (const instruction of body) {
      origin.span = instruction.span;
      at.begin(instruction);
      const saved = isCall(instruction) ? savedAtCall[survey.callsBefore[at.position >> 1]] : null;
      if (saved !== null) for (const range of saved) at.code.push(transfer(range, "save"));
      if (!isIdleCopy(instruction, at)) at.code.push(rewriteInstruction(instruction, at));
      at.finish();
      if (saved !== null) for (const range of saved) at.code.push(transfer(range, "restore"));
    }
    origin.span = end.span;
    at.begin(end);
    const ending = rewriteEnding(end, at);
    at.finish();
    return x86.Block(depth, at.code, ending, span);
  });
}

/** For each call, the ranges that are live across it in a register that it spoils. */
function rangesSavedAtCalls({ ranges, callsBefore, callFrequencies }: Survey): (LiveRange[] | null)[] {
  const saved = callFrequencies.map((): LiveRange[] | null => null);
  for (const range of ranges) {
    if (!isSavedAtCalls(range)) continue;
    const { segments } = range;
    for (let index = 0; index < segments.length; index += 2) {
      for (let call = callsBefore[segments[index] >> 1]; call < callsBefore[segments[index + 1] >> 1]; call++) {
        saved[call] = [...(saved[call] ?? []), range];
      }
    }
  }
  return saved;
}

function transfer({ register, name, slot, type }: LiveRange, way: "save" | "restore"): x86.Move {
  const home = x86.Physical(register, name, 0);
  return way === "save" ? x86.Move(type, inSlot(slot), home) : x86.Move(type, home, inSlot(slot));
}

function isIdleCopy(instruction: virtual.Instruction, at: Locations): boolean {
  if (instruction.kind !== "Move") return false;
  const { to, from } = instruction;
  if (to.kind === "Virtual" && from.kind === "Virtual") {
    const target = at.rangeOf(to);
    const source = at.rangeOf(from);
    return target.register === source.register && (target.register >= 0 || target.slot === source.slot);
  }
  if (to.kind === "Virtual" && from.kind === "Physical") return at.rangeOf(to).register === from.number;
  return to.kind === "Physical" && from.kind === "Virtual" && at.rangeOf(from).register === to.number;
}

const isWide = (operand: virtual.Operand): boolean =>
  operand.kind === "Immediate" && operand.value !== (Number(operand.value) | 0);

function rewriteInstruction(node: virtual.Instruction, at: Locations): x86.Instruction {
  switch (node.kind) {
    case "Move": {
      const to = at.place(node.to, "write", node.from.kind !== "Memory" && !isWide(node.from));
      return x86.Move(node.type, to, at.operand(node.from, to.kind !== "Memory"));
    }
    case "Binary": {
      const { operator, type } = node;
      const to = at.place(node.to, "modify", node.from.kind !== "Memory" && !isReal(type) && operator !== "mul");
      return x86.Binary(operator, type, to, at.operand(node.from, to.kind !== "Memory"));
    }
    case "Compare": {
      const { operator, type } = node;
      const left = at.place(node.left, "read", node.right.kind !== "Memory" && !isReal(type));
      return x86.Compare(operator, type, left, at.operand(node.right, left.kind !== "Memory" && operator !== "test"));
    }
    case "Lea": {
      const address = at.memory(node.address);
      return x86.Lea(node.type, at.register(node.to, "write"), address);
    }
    case "Convert": {
      const from = at.place(node.from, "read", node.conversion !== "bits");
      return x86.Convert(node.conversion, node.type, at.register(node.to, "write"), node.fromType, from);
    }
    case "Scale": {
      const from = at.place(node.from, "read", true);
      return x86.Scale(node.type, at.register(node.to, "write"), from, node.factor);
    }
    case "MoveIf":
      return x86.MoveIf(node.condition, node.type, at.register(node.to, "modify"), at.place(node.from, "read", true));
    case "Unary":
      return x86.Unary(node.operator, node.type, at.place(node.to, "modify", true));
    case "Wide":
      return x86.Wide(node.operator, node.type, at.place(node.by, "read", true));
    case "Clear":
      return x86.Clear(at.register(node.to, "write"));
    case "SetIf":
      return x86.SetIf(node.condition, at.register(node.to, "write"));
    case "Packed":
      return x86.Packed(node.operator, node.lanes, at.register(node.to, "modify"), at.place(node.from, "read", true));
    case "PackedShift":
      return { ...node, to: at.register(node.to, "modify") };
    case "PackedConvert":
    case "Shuffle":
    case "SignMask":
      return { ...node, from: at.register(node.from, "read"), to: at.register(node.to, "write") };
    case "X87Load":
      return x86.X87Load(node.cell, at.memory(node.from));
    case "X87Store":
      return x86.X87Store(node.cell, node.truncates, at.memory(node.to));
    case "X87Operate":
    case "X87Compare":
    case "SpreadSign":
      return node;
    case "Call": {
      const args = node.args.map((argument) => at.register(argument, "read"));
      return x86.Call(
        at.operand(node.target, true),
        args,
        node.stackBytes,
        node.result && at.register(node.result, "write"),
      );
    }
  }
}

function rewriteEnding(end: virtual.Ending, at: Locations): x86.Ending {
  switch (end.kind) {
    case "JumpTable":
      return x86.JumpTable(at.register(end.index, "read"), end.targets);
    case "Ret":
      return x86.Ret(end.result && at.register(end.result, "read"));
    case "Jump":
    case "Branch":
    case "Trap":
      return end;
  }
}
