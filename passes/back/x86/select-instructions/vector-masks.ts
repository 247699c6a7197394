/** Comparisons of vectors, and choices by their masks. For integers, SSE2 has only "equal" and a signed "greater". */
import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import { negated } from "../../../../languages/graph/values.ts";
import { hasRealLanes } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { bitwise, copyOf, filled } from "./packing.ts";
import type { Selector } from "./selector.ts";
import { allOnes, allZeros, filledWith, topBits } from "./vector-constants.ts";

type Comparison = Pick<graph.VectorCompare, "relation" | "type" | "left" | "right">;

/** Whether the processor can only tell the opposite. */
const needsNegation = ({ relation, type }: Comparison): boolean =>
  !hasRealLanes(type) && ["ne", "le", "ge", "ule", "uge"].includes(relation);

export function selectVectorCompare(s: Selector, to: x86.Virtual, comparison: Comparison): void {
  const { relation, type, left, right } = comparison;
  const emit = (operator: x86.PackedOperator, first: RegisterId, second: RegisterId): void => {
    s.copy(to, first);
    s.emit(x86.Packed(operator, type, to, second === first ? to : s.place(second)));
  };
  if (needsNegation(comparison)) {
    selectVectorCompare(s, to, { ...comparison, relation: negated[relation] });
    bitwise(s, "xor", to, s.reals.vector(allOnes));
  } else if (relation === "eq" || relation === "ne") emit(relation, left, right);
  else if (hasRealLanes(type)) {
    const [less, greater] = relation === "lt" || relation === "le" ? [left, right] : [right, left];
    emit(relation === "lt" || relation === "gt" ? "lt" : "le", less, greater);
  } else {
    const [greater, less] = relation === "gt" || relation === "ugt" ? [left, right] : [right, left];
    if (relation === "gt" || relation === "lt") emit("gt", greater, less);
    else {
      s.emit(x86.Move("v128", to, biased(s, type, greater)));
      s.emit(x86.Packed("gt", type, to, biased(s, type, less)));
    }
  }
}

/** With their top bits inverted, unsigned numbers are in the order of signed ones. */
function biased(s: Selector, type: graph.VectorType, value: RegisterId): x86.Place {
  const [bytes, top] = [s.vectorConstant(value), topBits(type)];
  if (bytes !== null) {
    const flips = filledWith(type, top);
    const flipped = [...bytes].map((byte, at) => byte.charCodeAt(0) ^ flips.charCodeAt(at));
    return s.reals.vector(String.fromCharCode(...flipped));
  }
  const copy = copyOf(s, value);
  bitwise(s, "xor", copy, filled(s, type, top));
  return copy;
}

export function selectVectorSelect(s: Selector, to: x86.Virtual, select: graph.VectorSelect): void {
  const { mask, whenTrue, whenFalse } = select;
  const comparison = s.usage.uses[mask] === 1 ? s.foldable(mask) : null;
  if (comparison?.kind === "VectorCompare" && needsNegation(comparison)) {
    selectVectorCompare(s, to, { ...comparison, relation: negated[comparison.relation] });
    blend(s, to, whenFalse, whenTrue);
  } else {
    s.copy(to, mask);
    blend(s, to, whenTrue, whenFalse);
  }
}

/** Replaces a mask with what it chooses. */
export function blend(s: Selector, mask: x86.Virtual, whenTrue: RegisterId, whenFalse: RegisterId): void {
  const [first, second] = [s.vectorConstant(whenTrue), s.vectorConstant(whenFalse)];
  if (second === allZeros) {
    if (first !== allOnes) bitwise(s, "and", mask, s.place(whenTrue));
  } else if (first === allZeros) bitwise(s, "andn", mask, s.place(whenFalse));
  else if (first === allOnes) bitwise(s, "or", mask, s.place(whenFalse));
  else {
    const chosen = copyOf(s, whenTrue);
    bitwise(s, "and", chosen, mask);
    bitwise(s, "andn", mask, s.place(whenFalse));
    bitwise(s, "or", mask, chosen);
  }
}
