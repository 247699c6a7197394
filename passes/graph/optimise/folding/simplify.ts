/** Sends each instruction to the rules for its form. A rule gives the register that now holds the result. */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../../languages/graph/operands.ts";
import { simplifyLoad, simplifyStore } from "./addresses.ts";
import { simplifyBinary } from "./algebra.ts";
import { type Comparison, simplifyComparison } from "./comparisons.ts";
import { simplifyConvert } from "./conversions.ts";
import { decideEnding, evaluate } from "./find-constants.ts";
import type { Folder } from "./folder.ts";

export function simplify(instruction: ssa.Instruction, folder: Folder): number {
  const value = instruction.kind === "Real" ? undefined : evaluate(instruction, folder.constants);
  if (value !== undefined) return folder.constant(folder.registers.types[resultOf(instruction)], value);
  switch (instruction.kind) {
    case "Binary":
      return simplifyBinary(instruction, folder);
    case "Convert":
      return simplifyConvert(instruction, folder);
    case "Load":
      return folder.keep(simplifyLoad(instruction, folder));
    case "Store":
      return folder.keep(simplifyStore(instruction, folder));
    case "Compare": {
      const test = simplifyComparison(instruction, folder);
      if (typeof test === "boolean") return folder.constant("i32", Number(test));
      if (test === instruction) return folder.keep(instruction);
      return folder.keep(
        ssa.Compare(instruction.to, test.relation, test.type, test.left, test.right, instruction.span),
      );
    }
    case "Select": {
      const { to, whenTrue, whenFalse, span } = instruction;
      const test = whenTrue === whenFalse || simplifyComparison(instruction, folder);
      if (typeof test === "boolean") return test ? whenTrue : whenFalse;
      if (test === instruction || !isOfIntegers(test)) return folder.keep(instruction);
      return folder.keep(ssa.Select(to, test.relation, test.type, test.left, test.right, whenTrue, whenFalse, span));
    }
    default:
      return folder.keep(instruction);
  }
}

const isOfIntegers = ({ type }: Comparison): boolean => type === "i32" || type === "i64";

export function simplifyEnding(end: ssa.Ending, folder: Folder): ssa.Ending {
  if (end.kind !== "Branch") return decideEnding(end, folder.constants);
  const test = simplifyComparison(end, folder);
  if (typeof test === "boolean") return ssa.Jump(test ? end.whenTrue : end.whenFalse, end.span);
  return test === end
    ? end
    : ssa.Branch(test.relation, test.type, test.left, test.right, end.whenTrue, end.whenFalse, end.span);
}
