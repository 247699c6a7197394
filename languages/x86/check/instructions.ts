/** What the grammar cannot say about single instructions and their neighbours. */

import type * as x86 from "../../generated/AnyX86.ts";
import { effects } from "../../generated/X86Forms.ts";
import { isReal } from "../registers.ts";
import { firstViolation, inEachBlock, violation } from "./routines.ts";

function whyUnencodable(node: x86.Instruction): string | undefined {
  if (node.kind !== "Move" && node.kind !== "Binary" && node.kind !== "Compare") return undefined;
  const [first, second] = node.kind === "Compare" ? [node.left, node.right] : [node.to, node.from];
  const isConstant = second.kind === "Immediate" || second.kind === "SymbolAddress";
  const isWide = second.kind === "Immediate" && second.value !== (Number(second.value) | 0);
  const needsRegister = node.kind !== "Move" && (isReal(node.type) || node.operator === "mul");
  if (first.kind === "Memory" && second.kind === "Memory") return "two operands in memory";
  if (isWide && (node.kind !== "Move" || first.kind === "Memory")) return "an immediate of more than 32 bits";
  if (needsRegister && first.kind === "Memory") return "memory where x86 needs a register";
  return isConstant && (needsRegister || isReal(node.type)) ? "an immediate where x86 takes none" : undefined;
}

export const operandsAreEncodable = {
  name: "operands-are-encodable",
  summary: "No instruction has two memory operands, or memory or an immediate where x86-64 allows none.",
  check: inEachBlock(({ body }, routine) =>
    firstViolation(body, (node) => {
      const why = whyUnencodable(node);
      return why === undefined ? undefined : violation(routine, `has an instruction with ${why}`, node);
    }),
  ),
};

/** How many values an instruction takes from the x87's stack, and how many it leaves there. */
function x87Effect(node: x86.Instruction | x86.Ending): readonly [takes: number, leaves: number] {
  if (node.kind === "X87Operate") return [["neg", "abs", "sqrt"].includes(node.operator) ? 1 : 2, 1];
  return [node.kind === "X87Compare" ? 2 : node.kind === "X87Store" ? 1 : 0, node.kind === "X87Load" ? 1 : 0];
}

export const x87StackIsBalanced = {
  name: "x87-stack-is-balanced",
  summary: "The x87's stack holds from none to eight values, and none at a call or at a block's end.",
  check: inEachBlock(({ body, end }, routine) => {
    let depth = 0;
    return firstViolation([...body, end], (node) => {
      const [takes, leaves] = x87Effect(node);
      if (takes > depth) return violation(routine, "takes a value that is not on the x87's stack", node);
      depth += leaves - takes;
      const most = node === end || effects[node.kind].call ? 0 : 8;
      return depth > most ? violation(routine, `has ${depth} values on the x87's stack`, node) : undefined;
    });
  }),
};
