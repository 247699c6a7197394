/** The order in which fpc evaluates operands on x86-64, with and without optimisation. docs/language.md has it in words. */

import { isAggregate, isManaged, type Types } from "../../../../../languages/facts/representation.ts";
import type * as tree from "../../../../../languages/generated/AnyTree.ts";
import type { TypeId } from "../../../../../languages/kit/ids.ts";
import { argumentsOf, type Invocation, isInvocation } from "../../../../../languages/tree/calls.ts";
import { isExpr, isStmt } from "../../../../../languages/tree/sorts.ts";
import { callsCode } from "../../../shared/building/nodes.ts";
import { containing, operandsOf, synthesised } from "../../../shared/order/effects.ts";
import type { Order, OrderRule } from "../../../shared/order/reorder.ts";

/** To fpc these are instructions of the x87. */
const isInstruction = (node: tree.Node): boolean =>
  node.kind === "Call" && node.callee.kind === "Direct" && /^System\.(Sin|Cos|ArcTan|Ln)$/.test(node.callee.name);

const hasCall = containing((node) => callsCode(node) && !isInstruction(node));

/** Those with calls from the last to the first, since a call would spoil the registers of the rest. */
const callsFirst = (operands: readonly tree.Node[]): tree.Node[] => [
  ...operands.filter(hasCall).reverse(),
  ...operands.filter((operand) => !hasCall(operand)),
];

/** How many integer registers fpc fills with what the call does not list: Self, a frame, a table, where a result goes. */
function hiddenArguments(call: Invocation, types: Types): number {
  const forResult = ({ type }: { type: TypeId }): number => (isManaged(types, type) || types[type].size > 16 ? 1 : 0);
  switch (call.kind) {
    case "Call":
    case "ApplyOperator":
      return (call.callee.kind === "Direct" || call.callee.kind === "Indirect" ? 0 : 1) + forResult(call);
    case "ReadProperty":
      return (call.receiver ? 1 : 0) + forResult(call);
    case "CallHelper":
      return 1 + (call.constructs ? 0 : forResult(call));
    case "WriteProperty":
      return call.receiver ? 1 : 0;
    case "NewRecord":
      return 1;
    case "Reconstruct":
    case "NewInstance":
    case "InitObject":
    case "NewObject":
    case "DestroyInstance":
    case "DisposeObject":
      return 2;
  }
}

/** The arguments that System V puts on the stack. */
function onStack(call: Invocation, types: Types): tree.Node[] {
  const left = { integers: 6 - hiddenArguments(call, types), reals: 8 };
  return argumentsOf(call).filter((argument) => {
    const { kind, size } = argument.kind === "ByValue" ? types[argument.value.type] : { kind: "PointerType", size: 8 };
    if (kind === "RealType") return size > 8 || --left.reals < 0;
    if (kind === "RecordType" && size > 16) return true;
    const isPair = argument.kind === "WholeArray" || argument.kind === "Slice" || (kind === "RecordType" && size > 8);
    left.integers -= isPair ? 2 : 1;
    return left.integers < 0;
  });
}

/** The operand that gives a method its Self. */
function receiverOf(call: Invocation, methods: ReadonlySet<string>): tree.Node | null {
  if (!("callee" in call)) return "receiver" in call ? call.receiver : null;
  const { callee, args } = call;
  return callee.kind === "Virtual" ? callee : callee.kind === "Direct" && methods.has(callee.name) ? args[0] : null;
}

/** An argument that `fillsStack` holds a call with arguments on the stack, which would overwrite those of this call. */
function ofCall(
  call: Invocation,
  types: Types,
  methods: ReadonlySet<string>,
  fillsStack: (argument: tree.Node) => boolean,
): Order | null {
  const args = argumentsOf(call);
  // These are emptied first, which `Typed` does by itself.
  if (args.some(({ kind }) => kind === "ByOut" || kind === "OutElements")) return null;
  const receiver = receiverOf(call, methods);
  const first: tree.Node[] = [
    ...new Set([...(receiver && hasCall(receiver) ? [receiver] : []), ...args.filter(fillsStack)]),
  ];
  const stacked = onStack(call, types)
    .filter((argument) => !first.includes(argument))
    .reverse();
  const rest = operandsOf(call).filter((operand) => !first.includes(operand) && !stacked.includes(operand));
  const pushed = [...stacked.filter((argument) => !hasCall(argument)), ...stacked.filter(hasCall)];
  return { operands: [...first, ...pushed, ...callsFirst(rest)] };
}

/** fpc's guess at how much of the x87's stack a node needs. A call is taken to need all of it. */
function x87Need(node: tree.Node, ofOperands: readonly number[], types: Types): number {
  const most = ofOperands.reduce((greatest, need) => Math.max(greatest, need), 0);
  const isOnX87 = (value: tree.Node): boolean =>
    "type" in value && types[value.type].kind === "RealType" && types[value.type].size > 8;
  if (callsCode(node)) return Math.max(most, isInstruction(node) ? 1 : 8);
  if (node.kind === "CurrencyBinary" || node.kind === "ToCurrency" || node.kind === "FromCurrency") return most + 1;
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

/** The forms whose operands fpc takes in the order of `Typed`. tsc asks for a rule for any other. */
const asWritten = [
  ...(["Int", "Real", "Load", "AddressOf", "RoutineAddress", "MakeClosure", "IoChecked"] as const),
  ...(["Unary", "RealFunction", "Not", "AndThen", "OrElse", "Convert", "Narrow"] as const),
  ...(["ToCurrency", "FromCurrency", "LoadBits"] as const),
  ...(["OpenHigh", "Sequence", "RecordValue", "ArrayValue", "SetConvert", "ShortText", "ShortFit"] as const),
  ...(["ShortLength", "Text", "EmptyHandle", "Length", "Transcode", "Characters", "ArrayLength"] as const),
  ...(["PagedText", "Recode", "ToVariant", "FromVariant", "VariantUnary"] as const),
  ...(["NewArray", "JoinArrays", "New", "BindVirtual", "Construct", "Block", "Evaluate"] as const),
  ...(["If", "Case", "While", "Repeat", "For", "ForIn", "Break"] as const),
  ...(["Continue", "Exit", "Label", "Goto", "With", "Write", "Read"] as const),
  ...(["Str", "Val", "Unshare", "Initialize", "Finalize", "Dispose", "Destruct"] as const),
  ...(["Manage", "ManagedCopy", "InsertRecords", "Receive", "Attempt", "Fail"] as const),
  ...(["Landing", "OuterGoto", "SetJump"] as const),
  ...(["Raise", "TryExcept", "TryFinally", "Enumerate", "InitializeUnits", "FinalizeUnits"] as const),
];

const isAsWritten = (node: tree.Node): node is Extract<tree.Node, { kind: (typeof asWritten)[number] }> =>
  asWritten.some((kind) => kind === node.kind);

/** `methods` has the symbols of the routines whose first argument is Self. */
export function fpcOrder(types: Types, methods: ReadonlySet<string>): OrderRule {
  const needOf = synthesised<number>((node, ofOperands) => x87Need(node, ofOperands, types));
  const fillsStack = containing(
    (node) => isInvocation(node) && !isInstruction(node) && onStack(node, types).length > 0,
  );

  /** A variable that needs no conversion stays in memory until the instruction that uses it. */
  function ofOperator(node: tree.Node, left: tree.Expr, right: tree.Expr, ancestors: readonly tree.Node[]): Order {
    if (needOf(left) > 0 && needOf(right) > needOf(left)) return { operands: [right, left] };
    const isLongInt = left.kind === "Convert" && left.value.kind === "Load" && types[left.value.type].size === 4;
    const isLate = left.kind === "Load" || (isLongInt && isDoneIn32Bits(node, ancestors, types));
    return { operands: [left, right], late: isLate ? [left] : [] };
  }

  return (node, ancestors) => {
    if (isInvocation(node)) return ofCall(node, types, methods, fillsStack);
    if ((!isExpr(node) && !isStmt(node)) || isAsWritten(node)) return null;
    switch (node.kind) {
      case "Binary":
      case "Overflowing":
      case "Compare":
      case "RealCompare":
      case "CurrencyBinary":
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
      case "AssignBits":
        return hasCall(node.bits) ? { operands: [node.bits, node.value] } : null;
      case "Include":
        return { operands: [node.target, node.element] };
      case "SetBinary":
      case "SetCompare":
        if (!isAggregate(types[node.left.type])) return ofOperator(node, node.left, node.right, ancestors);
        return { operands: callsFirst([node.left, node.right]) };
      case "Concat":
      case "PagedConcat":
      case "ShortConcat":
        return node.parts.length === 2 ? { operands: callsFirst(node.parts) } : null;
      // fpc's library does these.
      case "SetValue":
      case "StringCompare":
      case "PagedCompare":
      case "VariantBinary":
      case "VariantCompare":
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
    }
  };
}
