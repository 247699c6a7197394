/** The order in which fpc evaluates operands on x86-64, with and without optimisation. docs/language.md has it in words. */

import { isAggregate, isManaged, type Types } from "../../../../../languages/facts/representation.ts";
import type * as tree from "../../../../../languages/generated/AnyTree.ts";
import { containing, operandsOf, synthesised } from "../../../shared/order/effects.ts";
import type { Order, OrderRule } from "../../../shared/order/reorder.ts";

/** To fpc these are instructions of the x87. */
const isInstruction = ({ callee }: tree.Call): boolean =>
  callee.kind === "Direct" && /^System\.(Sin|Cos|ArcTan|Ln)$/.test(callee.name);

const hasCall = containing((node) => node.kind === "Call" && !isInstruction(node));

/** Those with calls from the last to the first, since a call would spoil the registers of the rest. */
const callsFirst = (operands: readonly tree.Node[]): tree.Node[] => [
  ...operands.filter(hasCall).reverse(),
  ...operands.filter((operand) => !hasCall(operand)),
];

/** The arguments that System V puts on the stack. */
function onStack({ callee, args, type }: tree.Call, types: Types): tree.Node[] {
  const hasHidden = [
    callee.kind !== "Direct" && callee.kind !== "Indirect",
    isManaged(types, type) || types[type].size > 16,
  ];
  const left = { integers: 6 - hasHidden.filter(Boolean).length, reals: 8 };
  return args.filter((argument) => {
    const { kind, size } = argument.kind === "ByValue" ? types[argument.value.type] : { kind: "PointerType", size: 8 };
    if (kind === "RealType") return size > 8 || --left.reals < 0;
    if (kind === "RecordType" && size > 16) return true;
    const isPair = argument.kind === "WholeArray" || argument.kind === "Slice" || (kind === "RecordType" && size > 8);
    left.integers -= isPair ? 2 : 1;
    return left.integers < 0;
  });
}

/** An argument that `fillsStack` holds a call with arguments on the stack, which would overwrite those of this call. */
function ofCall(
  call: tree.Call,
  types: Types,
  methods: ReadonlySet<string>,
  fillsStack: (argument: tree.Node) => boolean,
): Order | null {
  const { callee, args } = call;
  // These are emptied first, which `Typed` does by itself.
  if (args.some(({ kind }) => kind === "ByOut" || kind === "OutElements")) return null;
  const receiver =
    callee.kind === "Virtual" ? callee : callee.kind === "Direct" && methods.has(callee.name) ? args[0] : null;
  const first: tree.Node[] = [
    ...new Set([...(receiver && hasCall(receiver) ? [receiver] : []), ...args.filter(fillsStack)]),
  ];
  const stacked = onStack(call, types)
    .filter((argument) => !first.includes(argument))
    .reverse();
  const rest = [callee, ...args].filter((operand) => !first.includes(operand) && !stacked.includes(operand));
  return { operands: [...first, ...stacked, ...callsFirst(rest)] };
}

/** fpc's guess at how much of the x87's stack a node needs. A call is taken to need all of it. */
function x87Need(node: tree.Node, ofOperands: readonly number[], types: Types): number {
  const most = ofOperands.reduce((greatest, need) => Math.max(greatest, need), 0);
  const isOnX87 = (value: tree.Node): boolean =>
    "type" in value && types[value.type].kind === "RealType" && types[value.type].size > 8;
  if (node.kind === "Call") return Math.max(most, isInstruction(node) ? 1 : 8);
  if (node.kind !== "Overflowing" && node.kind !== "Divide")
    return node.kind === "Convert" && isOnX87(node) ? Math.max(most, 1) : most;
  return types[node.left.type].kind === "RealType" && (most > 0 || isOnX87(node.left)) ? most + 1 : most;
}

const narrowable: readonly tree.BinaryOperator[] = ["add", "sub", "mul", "and", "or", "xor"];

const isNarrowable = (node: tree.Node): node is tree.Binary =>
  node.kind === "Binary" && narrowable.includes(node.operator);

const widens = (node: tree.Expr, types: Types): boolean =>
  isNarrowable(node)
    ? widens(node.left, types) && widens(node.right, types)
    : node.kind === "Int" || (node.kind === "Convert" && types[node.value.type].size <= 4);

/** Arithmetic on small integers whose result is cut to 32 bits is done in 32, so a LongInt in it is never converted. */
function isDoneIn32Bits(node: tree.Node, ancestors: readonly tree.Node[], types: Types): boolean {
  const user = ancestors.findLast((ancestor) => !isNarrowable(ancestor));
  return isNarrowable(node) && user?.kind === "Convert" && types[user.type].size <= 4 && widens(user.value, types);
}

/** `methods` has the symbols of the routines whose first argument is Self. */
export function fpcOrder(types: Types, methods: ReadonlySet<string>): OrderRule {
  const needOf = synthesised<number>((node, ofOperands) => x87Need(node, ofOperands, types));
  const fillsStack = containing(
    (node) => node.kind === "Call" && !isInstruction(node) && onStack(node, types).length > 0,
  );

  /** A variable that needs no conversion stays in memory until the instruction that uses it. */
  function ofOperator(node: tree.Node, left: tree.Expr, right: tree.Expr, ancestors: readonly tree.Node[]): Order {
    if (needOf(left) > 0 && needOf(right) > needOf(left)) return { operands: [right, left] };
    const isLongInt = left.kind === "Convert" && left.value.kind === "Load" && types[left.value.type].size === 4;
    const isLate = left.kind === "Load" || (isLongInt && isDoneIn32Bits(node, ancestors, types));
    return { operands: [left, right], late: isLate ? [left] : [] };
  }

  return (node, ancestors) => {
    switch (node.kind) {
      case "Call":
        return ofCall(node, types, methods, fillsStack);
      case "Binary":
      case "Overflowing":
      case "Compare":
      case "RealCompare":
        return ofOperator(node, node.left, node.right, ancestors);
      case "Divide":
        return types[node.type].kind === "RealType" ? ofOperator(node, node.left, node.right, ancestors) : null;
      case "Advance":
        return ancestors.at(-1)?.kind === "Deref" ? null : ofOperator(node, node.pointer, node.count, ancestors);
      case "In":
        return { operands: [node.element, node.set], late: [node.element] };
      case "Assign":
        return hasCall(node.target) && !isManaged(types, node.target.type)
          ? { operands: [node.target, node.value] }
          : null;
      case "Include":
        return { operands: [node.target, node.element] };
      case "SetBinary":
      case "SetCompare":
        if (!isAggregate(types[node.left.type])) return ofOperator(node, node.left, node.right, ancestors);
        return { operands: callsFirst([node.left, node.right]) };
      case "Concat":
      case "ShortConcat":
        return node.parts.length === 2 ? { operands: callsFirst(node.parts) } : null;
      // fpc's library does these.
      case "SetValue":
      case "StringCompare":
      case "ShortCompare":
      case "Substring":
      case "Subarray":
      case "InsertString":
      case "DeleteString":
      case "InsertElements":
      case "DeleteElements":
      case "ResizeString":
      case "ResizeArray":
        return { operands: callsFirst(operandsOf(node)) };
      default:
        return null;
    }
  };
}
