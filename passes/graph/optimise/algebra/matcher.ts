/** Finds the rule that fits an operation, and builds its replacement, to which the rules apply in turn. */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { widthOf } from "../../../../languages/graph/values.ts";
import { asScalar } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import {
  asUnsigned,
  bitLength,
  type Constant,
  foldBinary,
  foldConversion,
  powersOfTwo,
  relationHolds,
} from "../../analysis/arithmetic.ts";
import { evaluate } from "../../analysis/constants.ts";
import type { Folder } from "../../kit/folder.ts";
import { rules } from "./rules.ts";
import type { Rule, Term } from "./terms.ts";

export type Comparison = Pick<ssa.Compare, "relation" | "type" | "left" | "right">;

/** The register that each of a rule's variables stands for. */
type Bindings = RegisterId[];

/** What a pattern asks to have made a register; "any" if it does not mind. */
function headOfTerm(term: Term): string {
  if (term.kind === "variable") return term.matches;
  return "operator" in term ? term.operator : "constant";
}

function headOf(definition: ssa.Instruction | undefined): string {
  if (definition === undefined) return "any";
  if (definition.kind === "Binary") return definition.operator;
  if (definition.kind === "Convert") return definition.conversion;
  if (definition.kind === "Load") return definition.cell;
  if (definition.kind === "Compare") return definition.relation;
  return definition.kind === "Int" || definition.kind === "Real" ? "constant" : "any";
}

const firstOperand = ({ pattern }: Rule): Term => (pattern.kind === "convert" ? pattern.value : pattern.left);

/** By operator, then the first operand's type, then what made that operand. Only two or three rules are then left. */
const index = new Map<string, Map<ssa.ValueType, Map<string, Rule[]>>>();
for (const rule of rules) {
  const [operand, byType] = [
    firstOperand(rule),
    index.get(rule.pattern.operator) ?? new Map<ssa.ValueType, Map<string, Rule[]>>(),
  ];
  const byHead = byType.get(operand.type) ?? new Map<string, Rule[]>([["any", []]]);
  const head = headOfTerm(operand);
  if (!byHead.has(head)) byHead.set(head, [...(byHead.get("any") ?? [])]);
  for (const [other, candidates] of byHead) if (head === "any" || head === other) candidates.push(rule);
  index.set(rule.pattern.operator, byType.set(operand.type, byHead));
}

export class Matcher {
  private readonly folder: Folder;
  /** Of the rule that is being tried. */
  private readonly bindings: Bindings = [none, none, none, none];

  constructor(folder: Folder) {
    this.folder = folder;
  }

  /** Emits the operation or something simpler, and gives the register that has its result. */
  simplify(operation: ssa.Binary | ssa.Convert): RegisterId {
    const rule =
      operation.kind === "Binary"
        ? this.find(operation.operator, operation.left, operation.right)
        : this.find(operation.conversion, operation.value, none);
    return rule ? this.build(rule.replacement, this.bindings.slice()) : this.folder.emit(operation);
  }

  /** A comparison that no rule fits, or its answer. */
  simplifyComparison(test: Comparison): Comparison | boolean {
    const [first, second] = [this.folder.constants[test.left], this.folder.constants[test.right]];
    if (first !== undefined && second !== undefined) return relationHolds(test.relation, test.type, first, second);
    const replacement = this.find(test.relation, test.left, test.right)?.replacement;
    if (replacement === undefined) return test;
    const bindings = this.bindings.slice();
    const answer = this.constantOf(replacement, bindings);
    if (answer !== undefined) return answer !== 0;
    if (replacement.kind !== "compare") throw new Error("a comparison can only become another, or a constant");
    const [left, right] = [this.build(replacement.left, bindings), this.build(replacement.right, bindings)];
    return this.simplifyComparison({ relation: replacement.operator, type: replacement.left.type, left, right });
  }

  private find(operator: string, first: RegisterId, second: RegisterId): Rule | undefined {
    const { folder, bindings } = this;
    const byHead = index.get(operator)?.get(asScalar(folder.registers.types[first]));
    const candidates = byHead?.get(headOf(folder.definitions[first])) ?? byHead?.get("any");
    if (candidates === undefined) return undefined;
    for (const rule of candidates) {
      const { pattern } = rule;
      bindings[0] = bindings[1] = bindings[2] = bindings[3] = none;
      // The second operand first, since the index has not looked at it.
      const fits =
        pattern.kind === "convert"
          ? this.matches(pattern.value, first)
          : this.matches(pattern.right, second) && this.matches(pattern.left, first);
      if (fits && this.allHold(rule.conditions)) return rule;
    }
    return undefined;
  }

  private allHold(conditions: readonly Term[]): boolean {
    for (const condition of conditions) if (this.constantOf(condition, this.bindings) !== 1) return false;
    return true;
  }

  private matches(term: Term, register: RegisterId): boolean {
    const { folder, bindings } = this;
    const node = folder.definitions[register];
    switch (term.kind) {
      case "variable":
        if (bindings[term.index] !== none) return bindings[term.index] === register;
        bindings[term.index] = register;
        return term.matches === "any" || term.matches === headOf(node);
      case "literal":
        return folder.constants[register] === term.value;
      case "binary":
        if (node?.kind !== "Binary" || node.operator !== term.operator) return false;
        return this.matches(term.right, node.right) && this.matches(term.left, node.left);
      case "compare":
        if (node?.kind !== "Compare" || node.relation !== term.operator || node.type !== term.left.type) return false;
        return this.matches(term.right, node.right) && this.matches(term.left, node.left);
      case "convert":
        return node?.kind === "Convert" && node.conversion === term.operator && this.matches(term.value, node.value);
      case "ceiling":
      case "log2":
        return false;
    }
  }

  /** Undefined if the term's value is not known until run time. */
  private constantOf(term: Term, bindings: Bindings): Constant | undefined {
    switch (term.kind) {
      case "variable":
        return this.folder.constants[bindings[term.index]];
      case "literal":
        return term.value;
      case "binary":
      case "compare": {
        const left = this.constantOf(term.left, bindings);
        const right = left === undefined ? undefined : this.constantOf(term.right, bindings);
        if (left === undefined || right === undefined) return undefined;
        if (term.kind === "binary") return foldBinary(term.operator, term.type, left, right);
        return relationHolds(term.operator, term.left.type, left, right) ? 1 : 0;
      }
      case "convert": {
        const value = this.constantOf(term.value, bindings);
        return value === undefined ? undefined : foldConversion(term.operator, term.type, value);
      }
      case "ceiling": {
        const bits = this.folder.bitsOf(bindings[term.of.index]);
        // A number is exact only to 53 bits, and all ones is always a bound.
        return bits < Math.min(widthOf(term.type), 53) ? powersOfTwo[bits] - 1 : -1;
      }
      case "log2": {
        const value = this.constantOf(term.of, bindings);
        if (typeof value === "number" && value > 0) return bitLength(value) - 1;
        return value === undefined ? undefined : asUnsigned(term.type, value).toString(2).length - 1;
      }
    }
  }

  private build(term: Term, bindings: Bindings): RegisterId {
    if (term.kind === "variable") return bindings[term.index];
    const { folder } = this;
    const { type } = term;
    const value = this.constantOf(term, bindings);
    if (value !== undefined) return folder.constant(type, value);
    if (term.kind === "convert") {
      const operand = this.build(term.value, bindings);
      return this.fold(ssa.Convert(folder.fresh(type), term.operator, type, operand, folder.span));
    }
    if (term.kind !== "binary") throw new Error(`a replacement cannot compute a ${term.kind} at run time`);
    const [left, right] = [this.build(term.left, bindings), this.build(term.right, bindings)];
    return this.fold(ssa.Binary(folder.fresh(type), term.operator, type, left, right, folder.span));
  }

  /** A rule may have made a constant of an operand that was not one. */
  private fold(operation: ssa.Binary | ssa.Convert): RegisterId {
    const value = evaluate(operation, this.folder.constants);
    return value === undefined ? this.simplify(operation) : this.folder.constant(operation.type, value);
  }
}
