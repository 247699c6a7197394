/** The plain code for one instruction of the graph, with every operand in a register. It is the tile of last resort. */
import type * as graph from "../../languages/generated/PhiFree.ts";
import * as x86 from "../../languages/generated/Selected.ts";
import { isVectorInstruction } from "../../languages/graph/vectors.ts";
import { isConstant } from "../../passes/back/shared/constants.ts";
import * as arithmetic from "../../passes/back/x86/select-instructions/arithmetic.ts";
import { selectComparison, selectSelect } from "../../passes/back/x86/select-instructions/comparisons.ts";
import type { RealPool } from "../../passes/back/x86/select-instructions/real-pool.ts";
import { Selector } from "../../passes/back/x86/select-instructions/selector.ts";
import { Usage } from "../../passes/back/x86/select-instructions/usage.ts";
import { selectVector, selectVectorStore } from "../../passes/back/x86/select-instructions/vectors.ts";

/** The built-in selector, shown no block: it knows no definition to fold, and sees no operand that lives on. */
export function plainSelector(routine: graph.Routine, reals: RealPool): Selector {
  const usage = new Usage(routine, []);
  usage.uses.fill(1);
  return new Selector(routine, usage, reals);
}

function setTruth(s: Selector, to: x86.Virtual, comparison: graph.Compare | graph.Branch): void {
  s.emit(x86.SetIf(selectComparison(s, comparison), to));
  s.convert("unsigned", to, "i8", to);
}

/** `result` gives the register to set. An Extended has none, since it lives in a slot. */
export function expand(s: Selector, node: graph.Instruction, result: () => x86.Virtual): void {
  if (node.kind === "Store") arithmetic.selectStore(s, node);
  else if (node.kind === "VectorStore") selectVectorStore(s, node);
  else if (isVectorInstruction(node)) selectVector(s, result(), node);
  else if (node.kind === "Call" || node.kind === "CallIndirect") {
    const target = node.kind === "Call" ? x86.SymbolAddress(node.name) : s.virtual(node.address);
    const args = node.args.map((argument) => s.virtual(argument));
    const types = args.map(({ type }) => type);
    s.emit(x86.Invoke(node.to === null ? null : result(), target, args, types));
  } else if (s.types[node.to] === "f80") s.x87.define(node.to, node);
  else if (isConstant(node)) s.makeConstant(result(), node);
  else if (node.kind === "Copy") s.copy(result(), node.from);
  else if (node.kind === "Binary") arithmetic.selectBinary(s, result(), node);
  else if (node.kind === "Unary") arithmetic.selectUnary(s, result(), node);
  else if (node.kind === "Compare") setTruth(s, result(), node);
  else if (node.kind === "Select") selectSelect(s, result(), node);
  else if (node.kind === "Load")
    arithmetic.selectLoad(s, result(), node.cell, s.addresses.memory(node.address, node.offset));
  else if (s.types[node.value] === "f80") s.x87.convert(result(), node);
  else arithmetic.selectConvert(s, result(), node);
}

export function expandEnding(s: Selector, end: graph.Ending): x86.Ending {
  switch (end.kind) {
    case "Jump":
      return x86.Jump(end.target);
    case "Branch": {
      const truth = s.temporary("i32");
      setTruth(s, truth, end);
      s.emit(x86.Compare("test", "i32", truth, truth));
      return x86.Branch("ne", end.whenTrue, end.whenFalse);
    }
    case "Switch": {
      const index = s.temporary("i64");
      s.convert("unsigned", index, "i32", s.virtual(end.index));
      return x86.JumpTable(index, end.targets);
    }
    case "Return": {
      const value = end.value === null ? null : s.virtual(end.value);
      return x86.Return(value?.type ?? "i64", value);
    }
    case "Unreachable":
      return x86.Trap();
  }
}
