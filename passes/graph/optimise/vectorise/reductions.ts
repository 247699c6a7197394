/** A reduction is a variable into which each round folds one value, by an operation whose order does not matter. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, widthOf } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isWithin } from "../../analysis/intervals.ts";
import { memoised } from "./memoised.ts";
import { giveUp } from "./obstacle.ts";
import {
  binary,
  type Condition,
  choice,
  constant,
  extremeOf,
  partsOf,
  signedRelations,
  type Term,
  type TermOf,
} from "./terms.ts";

export interface Reduction {
  readonly variable: TermOf<"carried">;
  readonly operator: "add" | "and" | "or" | "xor" | "min" | "max";
  /** What a round folds in. */
  readonly operand: Term;
  /** Of a variable that is narrower than its register, the conversion that wraps it. */
  readonly narrowing?: TermOf<"truncation">;
  /** Of a minimum or maximum, whether the program compares without signs. */
  readonly isUnsigned?: boolean;
}

export const dependenceOn = (register: RegisterId): ((node: Term | Condition) => boolean) => {
  const depends = memoised((node: Term | Condition): boolean =>
    node.kind === "carried" ? node.register === register : partsOf(node).some(depends),
  );
  return depends;
};

/** `next` is what a round leaves in the variable, and depends on it. */
export function reductionOf(variable: TermOf<"carried">, name: string, next: Term): Reduction {
  if (!isInteger(variable.type)) giveUp(`each round builds on ${name}, and arithmetic on reals is never reordered`);
  return extremeIn(variable, next) ?? foldIn(variable, next) ?? giveUp(`each round needs ${name} from the one before`);
}

function extremeIn(variable: TermOf<"carried">, next: Term): Reduction | undefined {
  if (next.kind !== "choice" || next.condition.kind !== "comparison") return undefined;
  const { condition, whenTrue, whenFalse } = next;
  const [own, operand] = whenTrue === variable ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
  const operator = extremeOf(next, signedRelations[condition.relation] ?? condition.relation);
  if (!operator || own !== variable || dependenceOn(variable.register)(operand)) return undefined;
  const isUnsigned = condition.relation in signedRelations;
  return isUnsigned && condition.type !== variable.type ? undefined : { variable, operator, operand, isUnsigned };
}

function foldIn(variable: TermOf<"carried">, next: Term): Reduction | undefined {
  const depends = dependenceOn(variable.register);
  const { type } = variable;
  const operators = new Set<ssa.BinaryOperator>();
  const narrowings: TermOf<"truncation">[] = [];
  let isFold = true;
  const identity = (): Term => constant(type, operators.has("and") ? -1 : 0);

  /** What is folded into the variable on the way to this term. Null for nothing. */
  const operandOf = memoised((term: Term): Term | null => {
    if (term === variable) return null;
    if (term.kind === "truncation") {
      if (term.bits < widthOf(type)) narrowings.push(term);
      return operandOf(term.value);
    }
    if (term.kind === "binary" && depends(term.left) !== depends(term.right)) {
      const [own, other] = depends(term.left) ? [term.left, term.right] : [term.right, term.left];
      operators.add(term.operator === "sub" && own === term.left ? "add" : term.operator);
      return binary(term.operator, term.type, operandOf(own) ?? identity(), other);
    }
    if (term.kind === "choice" && !depends(term.condition)) {
      const [whenTrue, whenFalse] = [operandOf(term.whenTrue), operandOf(term.whenFalse)];
      return choice(type, term.condition, whenTrue ?? identity(), whenFalse ?? identity());
    }
    isFold = false;
    return null;
  });

  const operand = operandOf(next);
  const [operator] = operators;
  if (!isFold || !operand || operators.size !== 1) return undefined;
  if (operator !== "add" && operator !== "and" && operator !== "or" && operator !== "xor") return undefined;
  // Wrapping once, at the end, is the same only if each round ends by wrapping to the fewest bits.
  const [narrowing] = narrowings.toSorted((a, b) => a.bits - b.bits);
  const endsWrapped = (term: Term): boolean =>
    term.kind === "choice"
      ? endsWrapped(term.whenTrue) && endsWrapped(term.whenFalse)
      : term === variable || (term.kind === "truncation" && isWithin(term.range, narrowing.range));
  return !narrowing || endsWrapped(next) ? { variable, operator, operand, narrowing } : undefined;
}
