/** Operations on Singles and Doubles, in the solver's theory of IEEE 754. It has no format like the x87's. */
import { realOperationOf } from "../terms/real-operations.ts";
import type { Term } from "../terms/term.ts";
import type { Naming } from "./theory.ts";

const formats: Readonly<Record<number, string>> = { 32: "(_ to_fp 8 24)", 64: "(_ to_fp 11 53)" };

export function defineReal(term: Term, name: Naming): string | undefined {
  const { width, operands } = term;
  if (width === 80 || operands[0].width === 80) return undefined;
  const [a, b] = operands.map((operand) => `(${formats[operand.width]} ${name(operand)})`);
  const bitsOf = (real: string): string => `(fp.to_ieee_bv ${real})`;
  const operation = realOperationOf(term);
  switch (operation) {
    case "add":
    case "sub":
    case "mul":
      return bitsOf(`(fp.${operation} RNE ${a} ${b})`);
    case "fdiv":
      return bitsOf(`(fp.div RNE ${a} ${b})`);
    case "sqrt":
      return bitsOf(`(fp.sqrt RNE ${a})`);
    case "le":
      return `(ite (fp.leq ${a} ${b}) #b1 #b0)`;
    case "itof":
      return bitsOf(`(${formats[width]} RNE ${name(operands[0])})`);
    case "trunc":
    case "round":
      return `((_ fp.to_sbv 64) ${operation === "trunc" ? "RTZ" : "RNE"} ${a})`;
    case "resize":
      return bitsOf(`(${formats[width]} RNE ${a})`);
  }
}
