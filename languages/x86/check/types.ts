/** Each instruction exists at its type, and finds its operands in registers of the right bank. */

import { expectBetween, expectOffset, expectSize, isCanonical, isInRange } from "../../data/check/numbers.ts";
import type * as x86 from "../../generated/AnyX86.ts";
import { forEachNode } from "../../generated/AnyX86.ts";
import { vectors } from "../../graph/vectors.ts";
import { reject } from "../../kit/rejection.ts";
import { mnemonicOf } from "../packed.ts";
import { integerArguments, isReal, isSse, isXmm, rcx, realArguments, rsp, sizeOf } from "../registers.ts";
import { ofDefinitions } from "./routines.ts";

type Type = x86.MachineType;
type Checked = x86.Instruction | x86.Ending | x86.Operand;
type OfKind<Kind> = Extract<Checked, { kind: Kind }>;

const integers: readonly Type[] = ["i32", "i64"];
const reals: readonly Type[] = ["f32", "f64"];

/** The allocator keeps a table with an entry for every number up to the highest. */
const mostVirtualRegisters = 2 ** 24;

const conversions: Readonly<Record<x86.Conversion, readonly `${Type} ${Type}`[]>> = {
  signed: ["i8 i32", "i8 i64", "i16 i32", "i16 i64", "i32 i64"],
  unsigned: ["i8 i32", "i8 i64", "i16 i32", "i16 i64", "i32 i64"],
  itof: ["i32 f32", "i32 f64", "i64 f32", "i64 f64"],
  trunc: ["f32 i32", "f32 i64", "f64 i32", "f64 i64"],
  round: ["f32 i32", "f32 i64", "f64 i32", "f64 i64"],
  resize: ["f32 f64", "f64 f32"],
  sqrt: ["f32 f32", "f64 f64"],
  bits: ["i32 f32", "i64 f64", "f32 i32", "f64 i64"],
};

const typesOfOperator: Readonly<Record<x86.BinaryOperator, readonly Type[]>> = {
  ...{ add: [...integers, ...reals], sub: [...integers, ...reals], mul: [...integers, ...reals] },
  ...{ and: [...integers, ...reals], or: [...integers, ...reals], xor: [...integers, ...reals] },
  ...{ shl: integers, shr: integers, sar: integers, div: reals, equal: reals },
};

function expectOperands(node: Checked, type: Type, ...operands: (x86.Operand | null)[]): void {
  for (const operand of operands) {
    if (operand === null || operand.kind === "Memory") continue;
    const isInXmm =
      operand.kind === "Virtual" ? isSse(operand.type) : operand.kind === "Physical" && isXmm(operand.number);
    // Only a v128 is sure to keep its upper half when it is spilled.
    if (isInXmm !== isSse(type) || (type === "v128" && operand.kind === "Virtual" && operand.type !== type))
      reject(node, `${node.kind} has ${isInXmm ? "a real" : "an integer"} operand, but ${type} is expected`);
    if (operand.kind === "Immediate" && !isInRange(operand.value, 8 * sizeOf[type], true))
      reject(node, `${node.kind} has the immediate ${operand.value}, which ${type} cannot hold`);
  }
}

function expectForm(node: Checked & { type: Type }, types: readonly Type[], ...operands: x86.Operand[]): void {
  if (!types.includes(node.type))
    reject(node, `${node.kind} has the type ${node.type}, but takes only ${types.join(", ")}`);
  expectOperands(node, node.type, ...operands);
}

function checkShiftCount(node: x86.Binary): void {
  const { from, type } = node;
  if (from.kind === "Immediate")
    expectBetween(node, "the count of a shift", Number(from.value), 0, 8 * sizeOf[type] - 1);
  else if (from.kind !== "Physical" || from.number !== rcx.number)
    reject(node, "a shift counts by neither a constant nor cl");
}

function checkTarget(call: x86.Invoke | x86.Call): void {
  if (call.target.kind === "Immediate") reject(call, "a call goes to an immediate");
  expectOperands(call, "i64", call.target);
}

/** The calling convention will put its own values in physical registers, and move each argument in one instruction. */
function checkInvoke(call: x86.Invoke): void {
  const { to, target, args, types } = call;
  checkTarget(call);
  if (args.length !== types.length) reject(call, `Invoke has ${args.length} arguments, but ${types.length} types`);
  if ([to, target, ...args].some((operand) => operand?.kind === "Physical"))
    reject(call, "Invoke names a physical register");
  if (isVector(to)) reject(call, "a call gives a vector");
  const left = { integers: integerArguments.length, reals: realArguments.length };
  for (const [index, argument] of args.entries()) {
    expectForm({ ...call, type: types[index] }, [...integers, ...reals], argument);
    const isOnStack = left[isReal(types[index]) ? "reals" : "integers"]-- <= 0;
    const isStorable = argument.kind === "Immediate" ? isInRange(argument.value, 32, true) : argument.kind !== "Memory";
    if (isOnStack && !isStorable) reject(call, `argument ${index + 1} cannot be moved straight to the stack`);
  }
}

function checkPacked(node: x86.Packed | x86.PackedShift): void {
  const { operator, lanes, to } = node;
  if (mnemonicOf(operator, lanes) === undefined) reject(node, `SSE2 has no ${operator} of ${lanes}`);
  expectOperands(node, "v128", to, node.kind === "Packed" ? node.from : null);
  if (node.kind === "PackedShift")
    expectBetween(node, "the count of a shift", node.count, 0, 8 * vectors[lanes].laneBytes - 1);
}

/** It may spread a real, and then reads only the lanes that the real takes up. */
function checkShuffle(node: x86.Shuffle): void {
  const { to, from, order } = node;
  expectBetween(node, "the order of a shuffle", order, 0, 255);
  const highestLane = Math.max(...[0, 2, 4, 6].map((shift) => (order >> shift) & 3));
  expectOperands(node, "v128", to);
  expectOperands(node, "f32", from);
  if (from.kind === "Virtual" && 4 * highestLane >= sizeOf[from.type])
    reject(node, `a Shuffle reads lane ${highestLane} of an ${from.type}`);
}

const nothingToCheck = (): void => {};

const rules: { readonly [Kind in Checked["kind"]]: (node: OfKind<Kind>) => void } = {
  Move(node) {
    if (sizeOf[node.type] < 4 && node.to.kind !== "Memory") reject(node, `a Move of ${node.type} is not a store`);
    expectOperands(node, node.type, node.to, node.from);
  },
  Clear: nothingToCheck,
  Lea: (node) => expectForm(node, integers, node.to),
  Convert(node) {
    const { conversion, fromType, type, from, to } = node;
    if (!conversions[conversion].includes(`${fromType} ${type}`))
      reject(node, `there is no conversion ${conversion} from ${fromType} to ${type}`);
    if (conversion === "bits" && isReal(fromType) && from.kind === "Memory")
      reject(node, "the bits of a real are taken from memory");
    expectOperands(node, fromType, from);
    expectOperands(node, type, to);
  },
  Binary(node) {
    expectForm(node, typesOfOperator[node.operator], node.to, node.from);
    if (node.operator === "shl" || node.operator === "shr" || node.operator === "sar") checkShiftCount(node);
  },
  Scale(node) {
    expectForm(node, integers, node.to, node.from);
    expectOffset(node, "the factor", node.factor);
  },
  Unary: (node) => expectForm(node, integers, node.to),
  SpreadSign: (node) => expectForm(node, integers),
  Wide: (node) => expectForm(node, integers, node.by),
  Compare: (node) =>
    expectForm(node, node.operator === "test" ? integers : [...integers, ...reals], node.left, node.right),
  SetIf: (node) => expectOperands(node, "i32", node.to),
  MoveIf: (node) => expectForm(node, integers, node.to, node.from),
  Packed: checkPacked,
  PackedShift: checkPacked,
  PackedConvert: (node) => expectOperands(node, "v128", node.to, node.from),
  Shuffle: checkShuffle,
  SignMask(node) {
    expectOperands(node, "i32", node.to);
    expectOperands(node, "v128", node.from);
  },
  X87Load: nothingToCheck,
  X87Store(node) {
    if (node.truncates && node.cell !== "i64") reject(node, `an X87Store of ${node.cell} truncates`);
  },
  X87Operate: nothingToCheck,
  X87Compare: nothingToCheck,
  Receive(node) {
    if (node.parameters.some(({ kind }) => kind === "Physical")) reject(node, "Receive names a physical register");
    if (node.parameters.some(isVector)) reject(node, "a parameter is a vector");
  },
  Invoke: checkInvoke,
  Call(node) {
    checkTarget(node);
    if ([node.result, ...node.args].some((register) => register?.kind === "Virtual"))
      reject(node, "a Call has an argument or a result in a virtual register");
    expectSize(node, "the size of the arguments on the stack", node.stackBytes);
  },
  Push: (node) => expectOperands(node, "i64", node.from),
  Pop: (node) => expectOperands(node, "i64", node.to),

  Jump: nothingToCheck,
  Branch: nothingToCheck,
  JumpIf: nothingToCheck,
  FallThrough: nothingToCheck,
  JumpTable(node) {
    expectOperands(node, "i64", node.index);
    if (isStackPointer(node.index)) reject(node, "rsp is an index");
  },
  Return: (node) => (node.value ? expectForm(node, [...integers, ...reals], node.value) : undefined),
  Ret: nothingToCheck,
  Trap: nothingToCheck,

  Virtual(node) {
    expectBetween(node, "the number of a virtual register", node.number, 0, mostVirtualRegisters);
    if (sizeOf[node.type] < 4) reject(node, `a register has the type ${node.type}`);
  },
  Physical: (node) => expectBetween(node, "the number of a physical register", node.number, 0, 31),
  Immediate(node) {
    if (!isCanonical(node.value))
      reject(node, `the immediate ${node.value} must be a number when that is exact, else digits`);
  },
  SymbolAddress: nothingToCheck,
  Memory(node) {
    const { base, index, scale, offset } = node;
    expectOperands(node, "i64", base?.kind === "Virtual" || base?.kind === "Physical" ? base : null, index);
    if (isStackPointer(index)) reject(node, "rsp is an index");
    if (![1, 2, 4, 8].includes(scale)) reject(node, `the scale is ${scale}, but must be 1, 2, 4 or 8`);
    expectOffset(node, "the offset of an address", offset);
  },
};

const isVector = (register: x86.Register | null): boolean => register?.kind === "Virtual" && register.type === "v128";

const isStackPointer = (register: x86.Register | null): boolean =>
  register?.kind === "Physical" && register.number === rsp.number;

const hasRule = (node: x86.Node): node is Checked => node.kind in rules;

function check<Kind extends Checked["kind"]>(kind: Kind, node: OfKind<Kind>): void {
  rules[kind](node);
}

export const wellTyped = ofDefinitions(
  "x86-well-typed",
  "Every instruction exists at its type, its registers are of the right bank, and its constants fit.",
  (definition) => {
    const virtualTypes = new Map<number, Type>();
    forEachNode(definition, (node) => {
      if (hasRule(node)) check(node.kind, node);
      if (node.kind !== "Virtual") return;
      const known = virtualTypes.get(node.number) ?? node.type;
      if (isReal(known) !== isReal(node.type) || (known === "v128") !== (node.type === "v128"))
        reject(node, `virtual register ${node.number} is both ${known} and ${node.type}`);
      virtualTypes.set(node.number, known);
    });
  },
);
