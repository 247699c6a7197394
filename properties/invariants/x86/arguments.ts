import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { firstViolation, inEachBlock, violation } from "../../../languages/x86/check/routines.ts";
import { visitRegisters } from "../../../languages/x86/operands.ts";
import { bit, integerArguments, isXmm, realArguments, setOf } from "../../../languages/x86/registers.ts";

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
