import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isReal } from "../../../../languages/x86/registers.ts";
import type { Selector } from "./selector.ts";

type Comparison = graph.Compare | graph.Select | graph.Branch;

/** The condition for each relation, and the one for when the operands are swapped. */
const conditions: Readonly<Record<graph.Relation, readonly [x86.Condition, x86.Condition]>> = {
  eq: ["e", "e"],
  ne: ["ne", "ne"],
  lt: ["l", "g"],
  le: ["le", "ge"],
  gt: ["g", "l"],
  ge: ["ge", "le"],
  ult: ["b", "a"],
  ule: ["be", "ae"],
  ugt: ["a", "b"],
  uge: ["ae", "be"],
};

/** Sets the flags, and gives the condition that then means that the relation holds. */
export function selectComparison(s: Selector, comparison: Comparison): x86.Condition {
  const { relation, type } = comparison;
  if (type === "f80") return s.x87.compare(comparison);
  if (isReal(type)) return compareReals(s, type, comparison);
  const swap = s.immediate(comparison.left) !== null;
  const left = swap ? comparison.right : comparison.left;
  const right = swap ? comparison.left : comparison.right;
  if (s.isInMemory(left)) s.emit(x86.Compare("cmp", type, s.place(left), s.direct(right)));
  else if (s.immediate(right) === 0) compareWithZero(s, type, left);
  else s.emit(x86.Compare("cmp", type, s.register(left), s.operand(right)));
  return conditions[relation][swap ? 1 : 0];
}

/** `test a, b` sets the flags just as `cmp (a and b), 0` would. */
function compareWithZero(s: Selector, type: x86.MachineType, value: RegisterId): void {
  const masking = s.usage.uses[value] === 1 ? s.foldable(value) : null;
  if (masking?.kind === "Binary" && masking.operator === "and") {
    s.emit(x86.Compare("test", type, s.place(masking.left), s.direct(masking.right)));
  } else {
    const register = s.register(value);
    s.emit(x86.Compare("test", type, register, register));
  }
}

/** After `ucomis`, a NaN looks both below and equal. So order is always asked as "above", and equality by a mask. */
function compareReals(s: Selector, type: x86.MachineType, { relation, left, right }: Comparison): x86.Condition {
  if (relation === "eq" || relation === "ne") {
    const [mask, bits] = [s.temporary(type), s.temporary("i32")];
    s.copy(mask, left);
    s.emit(x86.Binary("equal", type, mask, s.place(right)));
    s.convert("bits", bits, "f32", mask);
    s.emit(x86.Compare("test", "i32", bits, bits));
    return relation === "eq" ? "ne" : "e";
  }
  const difference = relation === "ge" && left === right && s.usage.uses[left] === 2 ? s.foldable(left) : null;
  if (difference?.kind === "Binary" && difference.operator === "sub" && difference.left === difference.right)
    return testFinite(s, type, difference.left);
  const swap = relation === "lt" || relation === "le";
  s.emit(x86.Compare("cmp", type, s.register(swap ? right : left), s.place(swap ? left : right)));
  return relation === "lt" || relation === "gt" ? "a" : "ae";
}

/** `x - x >= x - x` says that x's exponent is not all ones. Testing those bits keeps the floating-point units free. */
function testFinite(s: Selector, type: x86.MachineType, value: RegisterId): x86.Condition {
  const isDouble = type === "f64";
  const bits = s.temporary(isDouble ? "i64" : "i32");
  s.convert("bits", bits, type, s.register(value));
  // Doubling drops the sign. A shift would compete with the branch for an execution unit.
  s.emit(x86.Binary("add", bits.type, bits, bits));
  s.emit(x86.Compare("cmp", bits.type, bits, isDouble ? s.reals.exponentOfDouble() : x86.Immediate(-1 << 24)));
  return "b";
}

export function selectCompare(s: Selector, to: x86.Virtual, comparison: graph.Compare): void {
  s.emit(x86.SetIf(selectComparison(s, comparison), to));
  s.convert("unsigned", to, "i8", to);
}

export function selectSelect(s: Selector, to: x86.Virtual, select: graph.Select): void {
  // Making a constant may change the flags, so both values come before the comparison.
  const whenTrue = s.place(select.whenTrue);
  s.copy(to, select.whenFalse);
  s.emit(x86.MoveIf(selectComparison(s, select), to.type, to, whenTrue));
}
