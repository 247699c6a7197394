/** The registers that an instruction or an ending reads and writes. */

import * as graph from "../generated/AnyGraph.ts";
import type { RegisterId } from "../kit/ids.ts";
import { mapList } from "../kit/node.ts";
import { none, table } from "./tables.ts";

export type Renaming = (register: RegisterId) => number;

/** The register that an instruction sets, or `none`. */
export const resultOf = (instruction: { readonly kind: string; readonly to?: number | null }): number =>
  instruction.to ?? none;

export function forEachOperand(node: graph.Instruction | graph.Ending, visit: (register: RegisterId) => void): void {
  switch (node.kind) {
    case "Binary":
    case "Compare":
    case "Branch":
      visit(node.left);
      visit(node.right);
      break;
    case "Convert":
    case "Unary":
      visit(node.value);
      break;
    case "Load":
      visit(node.address);
      break;
    case "Store":
      visit(node.address);
      visit(node.value);
      break;
    case "Copy":
      visit(node.from);
      break;
    case "Phi":
      for (const value of node.values) visit(value);
      break;
    case "Call":
      for (const argument of node.args) visit(argument);
      break;
    case "CallIndirect":
      visit(node.address);
      for (const argument of node.args) visit(argument);
      break;
    case "Select":
      visit(node.left);
      visit(node.right);
      visit(node.whenTrue);
      visit(node.whenFalse);
      break;
    case "Switch":
      visit(node.index);
      break;
    case "Return":
      if (node.value !== null) visit(node.value);
      break;
  }
}

/** The same operation on other operands, into `to`. It is the same node if nothing differs. */
export function remake<I extends graph.Instruction>(node: I, use: Renaming, to: number, span?: number): I;
export function remake(node: graph.Instruction, use: Renaming, to: number, newSpan?: number): graph.Instruction {
  const moved = newSpan !== undefined;
  switch (node.kind) {
    case "Binary": {
      const left = use(node.left);
      const right = use(node.right);
      if (!moved && to === node.to && left === node.left && right === node.right) return node;
      return graph.Binary(to, node.operator, node.type, left, right, newSpan ?? node.span);
    }
    case "Convert": {
      const value = use(node.value);
      if (!moved && to === node.to && value === node.value) return node;
      return graph.Convert(to, node.conversion, node.type, value, newSpan ?? node.span);
    }
    case "Load": {
      const address = use(node.address);
      if (!moved && to === node.to && address === node.address) return node;
      return graph.Load(to, node.cell, address, node.offset, newSpan ?? node.span);
    }
    case "Store": {
      const address = use(node.address);
      const value = use(node.value);
      if (!moved && address === node.address && value === node.value) return node;
      return graph.Store(node.cell, address, node.offset, value, newSpan ?? node.span);
    }
    default:
      return remakeRare(node, use, to, !moved && to === (node.to ?? none), newSpan ?? node.span);
  }
}

type Rare = Exclude<graph.Instruction, { kind: "Binary" | "Convert" | "Load" | "Store" }>;

function remakeRare(node: Rare, use: Renaming, to: number, same: boolean, span: number): graph.Instruction {
  switch (node.kind) {
    case "Int":
      return same ? node : graph.Int(to, node.type, node.value, span);
    case "SymbolAddress":
      return same ? node : graph.SymbolAddress(to, node.name, span);
    case "Phi": {
      const values = mapList(node.values, use);
      return same && values === node.values ? node : graph.Phi(to, node.sources, values, span);
    }
    case "Call": {
      const args = mapList(node.args, use);
      return same && args === node.args ? node : graph.Call(to === none ? null : to, node.name, args, span);
    }
    case "SlotAddress":
      return same ? node : graph.SlotAddress(to, node.slot, span);
    case "ThreadAddress":
      return same ? node : graph.ThreadAddress(to, span);
    case "Real":
      return same ? node : graph.Real(to, node.type, node.value, span);
  }
  let unchanged = same;
  forEachOperand(node, (operand) => {
    unchanged &&= use(operand) === operand;
  });
  if (unchanged) return node;
  switch (node.kind) {
    case "Copy":
      return graph.Copy(to, use(node.from), span);
    case "Unary":
      return graph.Unary(to, node.operator, node.type, use(node.value), span);
    case "Compare":
      return graph.Compare(to, node.relation, node.type, use(node.left), use(node.right), span);
    case "Select": {
      const { relation, type, left, right, whenTrue, whenFalse } = node;
      return graph.Select(to, relation, type, use(left), use(right), use(whenTrue), use(whenFalse), span);
    }
    case "CallIndirect":
      return graph.CallIndirect(to === none ? null : to, use(node.address), node.args.map(use), span);
  }
}

export const mapOperands = <I extends graph.Instruction>(instruction: I, use: Renaming): I =>
  remake(instruction, use, resultOf(instruction));

export function remakeEnding(end: graph.Ending, use: Renaming, span: number = end.span): graph.Ending {
  const same = span === end.span;
  switch (end.kind) {
    case "Jump":
      return same ? end : graph.Jump(end.target, span);
    case "Branch": {
      const left = use(end.left);
      const right = use(end.right);
      if (same && left === end.left && right === end.right) return end;
      return graph.Branch(end.relation, end.type, left, right, end.whenTrue, end.whenFalse, span);
    }
    case "Switch":
      return same && use(end.index) === end.index ? end : graph.Switch(use(end.index), end.targets, span);
    case "Return": {
      const value = end.value === null ? null : use(end.value);
      return same && value === end.value ? end : graph.Return(value, span);
    }
    case "Unreachable":
      return same ? end : graph.Unreachable(span);
  }
}

export function useCountsOf(blocks: readonly graph.Block[], registerCount: number): number[] {
  const counts = table(registerCount, 0);
  const count = (register: RegisterId): void => {
    counts[register]++;
  };
  for (const { body, end } of blocks) {
    for (const instruction of body) forEachOperand(instruction, count);
    forEachOperand(end, count);
  }
  return counts;
}
