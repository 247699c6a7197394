/** What each instruction reads and writes. */
import type { Base, Ending, Instruction, Memory, Node, Operand, Register, Virtual } from "../generated/AnyX86.ts";
import { effects, traversal } from "../generated/X86Forms.ts";
import { rax, rdx } from "./registers.ts";

export type Access = "read" | "write" | "modify";

export interface RegisterVisitor {
  visit(register: Register, access: Access): void;
}

export const isRegister = (operand: Operand | Base): operand is Register =>
  operand.kind === "Virtual" || operand.kind === "Physical";

/** Whether a node runs other code, which spoils the caller-saved registers and needs an aligned stack. */
export const isCall = ({ kind }: Instruction | Ending): boolean => effects[kind].call;

/** A memory operand only reads its registers, whatever happens to the memory. */
function visitOperand(operand: Operand, access: Access, visitor: RegisterVisitor): void {
  if (operand.kind === "Memory") {
    if (operand.base !== null && isRegister(operand.base)) visitor.visit(operand.base, "read");
    if (operand.index !== null) visitor.visit(operand.index, "read");
  } else if (isRegister(operand)) visitor.visit(operand, access);
}

/** Visits the registers of an instruction, implicit ones too, reads before writes. It omits what a call spoils. */
export function visitRegisters(node: Instruction | Ending, visitor: RegisterVisitor): void {
  switch (node.kind) {
    case "Move":
    case "Convert":
    case "Scale":
    case "PackedConvert":
    case "Shuffle":
    case "SignMask":
      visitOperand(node.from, "read", visitor);
      visitOperand(node.to, "write", visitor);
      break;
    case "Binary":
    case "MoveIf":
    case "Packed":
      visitOperand(node.from, "read", visitor);
      visitOperand(node.to, "modify", visitor);
      break;
    case "Lea":
      visitOperand(node.address, "read", visitor);
      visitor.visit(node.to, "write");
      break;
    case "Compare":
      visitOperand(node.left, "read", visitor);
      visitOperand(node.right, "read", visitor);
      break;
    case "Unary":
    case "PackedShift":
      visitOperand(node.to, "modify", visitor);
      break;
    case "X87Load":
      visitOperand(node.from, "read", visitor);
      break;
    case "X87Store":
      visitOperand(node.to, "write", visitor);
      break;
    case "Clear":
    case "SetIf":
    case "Pop":
      visitor.visit(node.to, "write");
      break;
    case "SpreadSign":
      visitor.visit(rax, "read");
      visitor.visit(rdx, "write");
      break;
    case "Wide":
      visitOperand(node.by, "read", visitor);
      visitor.visit(rax, "modify");
      visitor.visit(rdx, node.operator === "div" || node.operator === "idiv" ? "modify" : "write");
      break;
    case "Receive":
      for (const parameter of node.parameters) visitor.visit(parameter, "write");
      break;
    case "Invoke":
    case "Call": {
      visitOperand(node.target, "read", visitor);
      for (const argument of node.args) visitOperand(argument, "read", visitor);
      const result = node.kind === "Call" ? node.result : node.to;
      if (result !== null) visitor.visit(result, "write");
      break;
    }
    case "Push":
      visitor.visit(node.from, "read");
      break;
    case "JumpTable":
      visitor.visit(node.index, "read");
      break;
    case "Return":
      if (node.value !== null) visitOperand(node.value, "read", visitor);
      break;
    case "Ret":
      if (node.result !== null) visitor.visit(node.result, "read");
      break;
    case "X87Operate":
    case "X87Compare":
    case "Jump":
    case "Branch":
    case "JumpIf":
    case "FallThrough":
    case "Trap":
      break;
    default:
      node satisfies never;
  }
}

const inMemory = (operand: Operand): Memory | null => (operand.kind === "Memory" ? operand : null);

/** An instruction's one memory operand, if it has any. */
export function memoryOf(node: Instruction): Memory | null {
  switch (node.kind) {
    case "Move":
    case "Binary":
    case "Convert":
    case "Scale":
    case "MoveIf":
    case "Packed":
      return inMemory(node.from) ?? inMemory(node.to);
    case "Lea":
      return node.address;
    case "Compare":
      return inMemory(node.left) ?? inMemory(node.right);
    case "X87Load":
      return node.from;
    case "Unary":
    case "X87Store":
      return inMemory(node.to);
    case "Wide":
      return inMemory(node.by);
    case "Call":
    case "Invoke":
      return inMemory(node.target);
    case "Clear":
    case "SpreadSign":
    case "SetIf":
    case "X87Operate":
    case "X87Compare":
    case "Receive":
    case "Push":
    case "Pop":
    case "PackedConvert":
    case "PackedShift":
    case "Shuffle":
    case "SignMask":
      return null;
  }
}

/** The same tree with other virtual registers. It stays in its language, which the traversal cannot tell tsc. */
export function replaceVirtuals<N extends Node>(root: N, replace: (register: Virtual) => Virtual): N {
  const visit = (node: { kind: string; span: number }): Node =>
    node.kind === "Virtual" ? replace(node as Virtual) : (traversal.map[node.kind](node, visit) as Node);
  return visit(root) as N;
}

/** Where an instruction's fault would be. A load that it has taken in may stem from another line than itself. */
export const faultSpanOf = (node: Instruction): number => (!isCall(node) && memoryOf(node)?.span) || node.span;
