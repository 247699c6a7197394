/** [slot + n] => [rsp + the slot's offset + n], where this rsp carries the slot's name. */
import type * as allocated from "../../../../languages/generated/Allocated.ts";
import * as x86 from "../../../../languages/generated/WithFrames.ts";
import { memoryOf } from "../../../../languages/x86/operands.ts";
import { rsp } from "../../../../languages/x86/registers.ts";
import type { Frame } from "./frame.ts";

export function addressSlots(block: allocated.Block, slots: readonly allocated.Slot[], frame: Frame): x86.Block {
  const memory = ({ base, index, scale, symbol, offset, span }: allocated.Memory): x86.Memory => {
    if (base?.kind === "ArgumentBase")
      return x86.Memory(rsp, index, scale, symbol, frame.argumentsOffset + offset, span);
    if (base?.kind !== "SlotBase") return x86.Memory(base, index, scale, symbol, offset, span);
    const named = x86.Physical(rsp.number, slots[base.slot].name, 0);
    return x86.Memory(named, index, scale, symbol, frame.slotOffsets[base.slot] + offset, span);
  };
  const place = (node: allocated.Place): x86.Place => (node.kind === "Memory" ? memory(node) : node);
  const operand = (node: allocated.Operand): x86.Operand => (node.kind === "Memory" ? memory(node) : node);

  const instruction = (node: allocated.Instruction): x86.Instruction => {
    if (isOutsideFrame(node)) return node;
    switch (node.kind) {
      case "Move":
        return x86.Move(node.type, place(node.to), operand(node.from), node.span);
      case "Binary":
        return { ...node, to: place(node.to), from: operand(node.from) };
      case "Convert":
      case "Scale":
      case "MoveIf":
      case "Packed":
        return { ...node, from: place(node.from) };
      case "Lea":
        return { ...node, address: memory(node.address) };
      case "Compare":
        return { ...node, left: place(node.left), right: operand(node.right) };
      case "Unary":
        return { ...node, to: place(node.to) };
      case "X87Load":
        return { ...node, from: memory(node.from) };
      case "X87Store":
        return { ...node, to: memory(node.to) };
      case "Wide":
        return { ...node, by: place(node.by) };
      case "Call":
        return { ...node, target: operand(node.target) };
    }
  };
  return x86.Block(block.depth, block.body.map(instruction), block.end, block.span);
}

/** Whether an instruction names no slot and no incoming argument. It is then in `WithFrames` as it stands. */
export function isOutsideFrame(node: allocated.Instruction | x86.Instruction): node is x86.Instruction {
  const base = memoryOf(node)?.base?.kind;
  return base !== "SlotBase" && base !== "ArgumentBase";
}
