import { spellOffset } from "../../data/symbols.ts";
import { binaryOperators, relations, vectorOperators } from "../text/spelling.ts";
import type { VectorInstruction } from "../vectors.ts";

/** Where there is a scalar instruction that does the same to one lane, the two read alike. */
export function vectorText(node: VectorInstruction, names: readonly string[]): string {
  switch (node.kind) {
    case "Splat":
      return `splat ${names[node.value]}`;
    case "Steps":
      return `steps ${node.step}`;
    case "ExtractLane":
      return `lane ${node.lane} of ${names[node.value]}`;
    case "VectorLoad":
    case "VectorStore": {
      const place = `${node.type}[${names[node.address]}${spellOffset(node.offset)}]`;
      return node.kind === "VectorLoad" ? place : `${place} := ${names[node.value]}`;
    }
    case "VectorBinary":
      return `${names[node.left]} ${vectorOperators[node.operator]} ${names[node.right]}`;
    case "VectorUnary":
      return `${node.operator} ${names[node.value]}`;
    case "VectorShift":
      return `${names[node.value]} ${binaryOperators[node.operator]} ${node.count}`;
    case "VectorCompare":
      return `${names[node.left]} ${relations[node.relation]} ${names[node.right]}`;
    case "VectorSelect":
      return `select(${names[node.mask]}, ${names[node.whenTrue]}, ${names[node.whenFalse]})`;
    case "SignBits":
      return `signbits ${names[node.value]}`;
    case "Widen":
      return `widen ${node.widening} ${node.half} ${names[node.value]}`;
    case "Narrow":
      return `narrow(${names[node.low]}, ${names[node.high]})`;
    case "ToSingles":
      return `singles ${names[node.value]}`;
    case "Reinterpret":
      return `reinterpret ${names[node.value]}`;
  }
}
