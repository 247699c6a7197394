/** What the grammar cannot say about single instructions and their neighbours. */
import type * as x86 from "../../generated/AnyX86.ts";
import type { Violation } from "../../kit/invariant.ts";
import { visitRegisters } from "../operands.ts";
import { bit, integerArguments, isReal, isXmm, realArguments, setOf } from "../registers.ts";
import { definitionsOf, firstViolation, violation } from "./routines.ts";

const inEachBlock =
  (check: (block: x86.Block, routine: x86.Routine | x86.FramedRoutine) => Violation | undefined) =>
  (program: x86.Program): Violation | undefined =>
    firstViolation(definitionsOf(program, "Routine", "FramedRoutine"), (routine) =>
      firstViolation(routine.blocks, (block) => check(block, routine)),
    );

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

const keepsFlags = ({ kind }: x86.Instruction | x86.Ending): boolean =>
  kind === "Move" || kind === "Lea" || kind === "Convert" || kind === "SetIf" || kind === "MoveIf";

export const flagsAreFresh = {
  name: "flags-are-fresh",
  summary: "Each condition follows a comparison in its block, with nothing between that changes the flags.",
  check: inEachBlock(({ body, end }, routine) => {
    let isFresh = false;
    return firstViolation([...body, end], (node) => {
      if ("condition" in node && !isFresh)
        return violation(routine, "tests flags that no comparison has just set", node);
      isFresh = node.kind === "Compare" || node.kind === "X87Compare" || (isFresh && keepsFlags(node));
      return undefined;
    });
  }),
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
      const most = node === end || node.kind === "Call" || node.kind === "Invoke" ? 0 : 8;
      return depth > most ? violation(routine, `has ${depth} values on the x87's stack`, node) : undefined;
    });
  }),
};

export const argumentsAreInPlace = {
  name: "arguments-are-in-place",
  summary: "A call takes the first of System V's argument registers, and each was set since the call before.",
  check: inEachBlock(({ body }, routine) => {
    let written = 0;
    const visit = (register: x86.Register, access: string): void => {
      if (register.kind === "Physical" && access !== "read") written |= bit(register.number);
    };
    return firstViolation(body, (node) => {
      if (node.kind !== "Call") return void visitRegisters(node, { visit });
      const given = node.args.filter((argument) => argument.kind === "Physical");
      const reals = given.filter(({ number }) => isXmm(number)).length;
      const expected = setOf([
        ...integerArguments.slice(0, node.args.length - reals),
        ...realArguments.slice(0, reals),
      ]);
      const isRight = setOf(given) === expected && (expected & ~written) === 0;
      written = 0;
      return isRight ? undefined : violation(routine, "makes a call whose argument registers are not set", node);
    });
  }),
};

export const blocksFallThrough = {
  name: "blocks-fall-through",
  summary: "No block jumps to the next one, and the last does not run off the end.",
  check: (program: x86.Program): Violation | undefined =>
    firstViolation(definitionsOf(program, "FramedRoutine"), (routine) =>
      firstViolation(routine.blocks, ({ end }, number) => {
        if (end.kind === "Jump" && end.target === number + 1) return violation(routine, "jumps to the next block", end);
        const falls = end.kind === "FallThrough" || end.kind === "JumpIf";
        return falls && number === routine.blocks.length - 1 ? violation(routine, "runs off its end", end) : undefined;
      }),
    ),
};
