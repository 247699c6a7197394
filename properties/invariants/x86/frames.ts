import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { effects } from "../../../languages/generated/X86Forms.ts";
import type { Violation } from "../../../languages/kit/invariant.ts";
import { definitionsOf, firstViolation, violation } from "../../../languages/x86/check/routines.ts";
import { successorsOf } from "../../../languages/x86/control.ts";
import { visitRegisters } from "../../../languages/x86/operands.ts";
import { bit, calleeSaved, rsp } from "../../../languages/x86/registers.ts";

const pageSize = 4096;

/** The stack at some point of a routine. */
interface Stack {
  /** The bytes below the return address. */
  depth: number;
  /** The registers that are pushed, in order. */
  pushed: readonly number[];
  /** The depth that the last `lea` from rsp gave, where a loop that probes a large frame stops. */
  goal: number;
}

export const framesAreBalanced = {
  name: "frames-are-balanced",
  summary:
    "rsp is aligned at calls, restored at returns and never skips a page; callee-saved registers are saved first.",
  check: (program: x86.Program): Violation | undefined =>
    firstViolation(definitionsOf(program, "FramedRoutine"), checkRoutine),
};

function checkRoutine(routine: x86.FramedRoutine): Violation | undefined {
  const atStart = new Map<number, Stack>([[0, { depth: 0, pushed: [], goal: 0 }]]);
  // A Map's iteration takes in what is added on the way.
  for (const [number, start] of atStart) {
    const { body, end } = routine.blocks[number];
    const stack = { ...start };
    const found = firstViolation(body, (node) => {
      const fault = step(stack, node);
      return fault === undefined ? undefined : violation(routine, fault, node);
    });
    if (found) return found;
    if (end.kind === "Ret" && (stack.depth !== 0 || stack.pushed.length > 0))
      return violation(routine, "returns with its frame still on the stack", end);
    const last = body.at(-1);
    const isProbe = last?.kind === "Compare" && isStackPointer(last.left);
    if (isProbe) stack.depth = stack.goal;
    for (const next of successorsOf(end, number)) {
      const known = atStart.get(next) ?? stack;
      const agrees = known.depth === stack.depth && known.pushed.join() === stack.pushed.join();
      if (!agrees && !(isProbe && next === number))
        return violation(routine, "reaches a block with two different frames", end);
      atStart.set(next, known);
    }
  }
  return undefined;
}

const isStackPointer = (node: x86.Operand | x86.Base | null): boolean =>
  node?.kind === "Physical" && node.number === rsp.number;

/** Follows one instruction, and says what is wrong with it. */
function step(stack: Stack, node: x86.Instruction): string | undefined {
  if (node.kind === "Push") {
    stack.depth += 8;
    stack.pushed = [...stack.pushed, node.from.number];
  } else if (node.kind === "Pop") {
    if (stack.depth !== 8 * stack.pushed.length || stack.pushed.at(-1) !== node.to.number)
      return "pops what it did not push";
    stack.depth -= 8;
    stack.pushed = stack.pushed.slice(0, -1);
  } else if (node.kind === "Binary" && isStackPointer(node.to) && node.from.kind === "Immediate") {
    const growth = (node.operator === "sub" ? 1 : -1) * Number(node.from.value);
    stack.depth += growth;
    if (growth > pageSize) return "may step over the guard page";
  } else if (effects[node.kind].call && stack.depth % 16 !== 8) return "calls with a stack that is not aligned to 16";
  else {
    if (node.kind === "Lea" && isStackPointer(node.address.base)) stack.goal = stack.depth - node.address.offset;
    let changesUnsaved = false;
    visitRegisters(node, {
      visit({ number }: x86.Register, access: string): void {
        changesUnsaved ||= access !== "read" && (calleeSaved & bit(number)) !== 0 && !stack.pushed.includes(number);
      },
    });
    if (changesUnsaved) return "changes a callee-saved register that it has not saved";
  }
  return undefined;
}
