/** The part of WebAssembly's instruction set that the back end uses. */
import type { BinaryOperator, CellType, LocalType, UnaryOperator, ValueType } from "../generated/AnyWasm.ts";

export const opcodes = {
  ...{ unreachable: 0x00, block: 0x02, loop: 0x03, if: 0x04, else: 0x05, end: 0x0b },
  ...{ br: 0x0c, brIf: 0x0d, brTable: 0x0e, return: 0x0f, call: 0x10, callIndirect: 0x11, drop: 0x1a, select: 0x1b },
  ...{ localGet: 0x20, localSet: 0x21, globalGet: 0x23, globalSet: 0x24, memorySize: 0x3f, memoryGrow: 0x40 },
  /** Comes before the second byte of a long opcode. */
  prefix: 0xfc,
} as const;

/** The type of a block that leaves nothing on the stack. */
export const emptyBlockType = 0x40;

export const valueTypes = ["i32", "i64", "f32", "f64"] as const;
export const storedTypes = [...valueTypes, "v128"] as const;
export const typeCodes: Readonly<Record<LocalType, number>> = {
  i32: 0x7f,
  i64: 0x7e,
  f32: 0x7d,
  f64: 0x7c,
  v128: 0x7b,
};
export const constOpcodes: Readonly<Record<ValueType, number>> = { i32: 0x41, i64: 0x42, f32: 0x43, f64: 0x44 };

interface Cell {
  readonly load: number;
  readonly store: number;
  /** The base-2 logarithm of the size. As an alignment it is only a hint. */
  readonly align: number;
}

export const cellOpcodes: Readonly<Record<CellType, Cell>> = {
  i32: { load: 0x28, store: 0x36, align: 2 },
  i64: { load: 0x29, store: 0x37, align: 3 },
  f32: { load: 0x2a, store: 0x38, align: 2 },
  f64: { load: 0x2b, store: 0x39, align: 3 },
  i8: { load: 0x2c, store: 0x3a, align: 0 },
  u8: { load: 0x2d, store: 0x3a, align: 0 },
  i16: { load: 0x2e, store: 0x3b, align: 1 },
  u16: { load: 0x2f, store: 0x3b, align: 1 },
  v128: { load: 0xfd00, store: 0xfd0b, align: 4 },
};

/** The instruction `type.operator`. */
export interface Operation<Operator> {
  readonly type: ValueType;
  readonly operator: Operator;
  /** Above 255, a prefix and a second byte. */
  readonly opcode: number;
  readonly operand: ValueType;
  readonly result: ValueType;
}

/** Instructions with consecutive opcodes. */
function series<Operator>(
  first: number,
  type: ValueType,
  operators: readonly Operator[],
  { operand = type, result = type }: { operand?: ValueType; result?: ValueType } = {},
): Operation<Operator>[] {
  return operators.map((operator, index) => ({ type, operator, opcode: first + index, operand, result }));
}

const integerRelations = ["eq", "ne", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "le_u", "ge_s", "ge_u"] as const;
const realRelations = ["eq", "ne", "lt", "gt", "le", "ge"] as const;
const integerArithmetic = [
  ...(["add", "sub", "mul", "div_s", "div_u", "rem_s", "rem_u"] as const),
  ...(["and", "or", "xor", "shl", "shr_s", "shr_u"] as const),
];
const realArithmetic = ["add", "sub", "mul", "div"] as const;

export const binaryOperations: readonly Operation<BinaryOperator>[] = [
  ...series(0x46, "i32", integerRelations),
  ...series(0x51, "i64", integerRelations, { result: "i32" }),
  ...series(0x5b, "f32", realRelations, { result: "i32" }),
  ...series(0x61, "f64", realRelations, { result: "i32" }),
  ...series(0x6a, "i32", integerArithmetic),
  ...series(0x7c, "i64", integerArithmetic),
  ...series(0x92, "f32", realArithmetic),
  ...series(0xa0, "f64", realArithmetic),
];

const unarySeries = series<UnaryOperator>;

export const unaryOperations: readonly Operation<UnaryOperator>[] = [
  ...unarySeries(0x45, "i32", ["eqz"]),
  ...unarySeries(0x50, "i64", ["eqz"], { result: "i32" }),
  ...unarySeries(0x8b, "f32", ["abs", "neg"]),
  ...unarySeries(0x91, "f32", ["sqrt"]),
  ...unarySeries(0x99, "f64", ["abs", "neg"]),
  ...unarySeries(0x9e, "f64", ["nearest", "sqrt"]),
  ...unarySeries(0xa7, "i32", ["wrap_i64"], { operand: "i64" }),
  ...unarySeries(0xac, "i64", ["extend_i32_s", "extend_i32_u"], { operand: "i32" }),
  ...unarySeries(0xb4, "f32", ["convert_i64_s"], { operand: "i64" }),
  ...unarySeries(0xb6, "f32", ["demote_f64"], { operand: "f64" }),
  ...unarySeries(0xb9, "f64", ["convert_i64_s"], { operand: "i64" }),
  ...unarySeries(0xbb, "f64", ["promote_f32"], { operand: "f32" }),
  ...unarySeries(0xbc, "i32", ["reinterpret_f32"], { operand: "f32" }),
  ...unarySeries(0xbd, "i64", ["reinterpret_f64"], { operand: "f64" }),
  ...unarySeries(0xbe, "f32", ["reinterpret_i32"], { operand: "i32" }),
  ...unarySeries(0xbf, "f64", ["reinterpret_i64"], { operand: "i64" }),
  ...unarySeries(0xc0, "i32", ["extend8_s", "extend16_s"]),
  ...unarySeries(0xfc06, "i64", ["trunc_sat_f64_s"], { operand: "f64" }),
];

type ByOperator = Map<string, Operation<string>>;

const byName: Record<ValueType, ByOperator> = { i32: new Map(), i64: new Map(), f32: new Map(), f64: new Map() };
for (const each of [...unaryOperations, ...binaryOperations]) byName[each.type].set(each.operator, each);

/** Undefined if WebAssembly has no such instruction. */
export const operationOf = (type: ValueType, operator: UnaryOperator | BinaryOperator): Operation<string> | undefined =>
  byName[type].get(operator);
