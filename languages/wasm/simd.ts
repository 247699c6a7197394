/** The opcodes and types of the SIMD128 instructions that the back end uses. */
import type { LocalType, Shape, SimdOperator } from "../generated/AnyWasm.ts";
import { vectorBytes, vectors } from "../graph/vectors.ts";

/** Each opcode is this byte, and then a number. */
export const simdPrefix = 0xfd;
export const simdOpcodes = { constant: 0xfd0c, shuffle: 0xfd0d } as const;

export const laneOpcodes: Readonly<Record<Shape, number>> = {
  ...{ i8x16: 0xfd16, i16x8: 0xfd19, i32x4: 0xfd1b, i64x2: 0xfd1d, f32x4: 0xfd1f, f64x2: 0xfd21 },
};

export const shapes: readonly Shape[] = ["i8x16", "i16x8", "i32x4", "i64x2", "f32x4", "f64x2"];

export const laneTypeOf = (shape: Shape): LocalType =>
  shape === "f32x4" ? "f32" : shape === "f64x2" ? "f64" : shape === "i64x2" ? "i64" : "i32";

export interface SimdOperation {
  readonly shape: Shape;
  readonly operator: SimdOperator;
  /** As WebAssembly's text has it. */
  readonly name: string;
  readonly opcode: number;
  /** The bytes that follow the opcode. Only a shuffle has any: which bytes of its operands it takes. */
  readonly immediate: readonly number[];
  readonly operands: readonly LocalType[];
  readonly result: LocalType;
}

const unary: readonly LocalType[] = ["v128"];
const binary: readonly LocalType[] = ["v128", "v128"];

/** Instructions with consecutive opcodes. */
const series = (
  first: number,
  shape: Shape,
  operators: readonly SimdOperator[],
  operands: readonly LocalType[] = binary,
): SimdOperation[] =>
  operators.map((operator, index) => ({
    ...{ shape, operator, name: `${shape}.${operator}`, opcode: (simdPrefix << 8) + first + index },
    ...{ immediate: [], operands, result: operator === "bitmask" ? "i32" : "v128" },
  }));

const onBits = (each: SimdOperation): SimdOperation => ({ ...each, name: `v128.${each.operator}` });

const extensions = (first: number, shape: Shape, from: Shape): SimdOperation[] =>
  series(first, shape, ["extend_low_s", "extend_high_s", "extend_low_u", "extend_high_u"], unary).map((each) => ({
    ...each,
    name: each.name.replace(/_[su]$/, `_${from}$&`),
  }));

function shuffle(shape: Shape, operator: "even_lanes" | "odd_lanes"): SimdOperation {
  const { laneBytes } = vectors[shape];
  const first = operator === "even_lanes" ? 0 : laneBytes;
  const immediate = Array.from({ length: vectorBytes }, (_, at) => first + 2 * at - (at % laneBytes));
  const name = `i8x16.shuffle ${immediate.join(" ")}`;
  return { shape, operator, name, opcode: simdOpcodes.shuffle, immediate, operands: binary, result: "v128" };
}

const integerRelations = ["eq", "ne", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "le_u", "ge_s", "ge_u"] as const;
const realRelations = ["eq", "ne", "lt", "gt", "le", "ge"] as const;
const extremes = ["min_s", "min_u", "max_s", "max_u"] as const;
const shifted: readonly LocalType[] = ["v128", "i32"];

export const simdOperations: readonly SimdOperation[] = [
  ...shapes.flatMap((shape, index) => series(0x0f + index, shape, ["splat"], [laneTypeOf(shape)])),
  ...series(0x23, "i8x16", integerRelations),
  ...series(0x2d, "i16x8", integerRelations),
  ...series(0x37, "i32x4", integerRelations),
  ...series(0x41, "f32x4", realRelations),
  ...series(0x47, "f64x2", realRelations),
  ...[...series(0x4e, "i64x2", ["and"]), ...series(0x50, "i64x2", ["or", "xor"])].map(onBits),
  ...series(0x52, "i64x2", ["bitselect"], ["v128", "v128", "v128"]).map(onBits),
  ...series(0x5e, "f32x4", ["demote_f64x2_zero"], unary),
  ...series(0x5f, "f64x2", ["promote_low_f32x4"], unary),
  ...series(0x64, "i8x16", ["bitmask"], unary),
  ...series(0x6e, "i8x16", ["add"]),
  ...series(0x71, "i8x16", ["sub"]),
  ...series(0x76, "i8x16", extremes),
  ...extensions(0x87, "i16x8", "i8x16"),
  ...series(0x8b, "i16x8", ["shl", "shr_s", "shr_u"], shifted),
  ...series(0x8e, "i16x8", ["add"]),
  ...series(0x91, "i16x8", ["sub"]),
  ...series(0x95, "i16x8", ["mul", ...extremes]),
  ...extensions(0xa7, "i32x4", "i16x8"),
  ...series(0xab, "i32x4", ["shl", "shr_s", "shr_u"], shifted),
  ...series(0xae, "i32x4", ["add"]),
  ...series(0xb1, "i32x4", ["sub"]),
  ...series(0xb5, "i32x4", ["mul", ...extremes]),
  ...extensions(0xc7, "i64x2", "i32x4"),
  ...series(0xcb, "i64x2", ["shl"], shifted),
  ...series(0xcd, "i64x2", ["shr_u"], shifted),
  ...series(0xce, "i64x2", ["add"]),
  ...series(0xd1, "i64x2", ["sub"]),
  ...series(0xe0, "f32x4", ["abs", "neg"], unary),
  ...series(0xe3, "f32x4", ["sqrt"], unary),
  ...series(0xe4, "f32x4", ["add", "sub", "mul", "div"]),
  ...series(0xec, "f64x2", ["abs", "neg"], unary),
  ...series(0xef, "f64x2", ["sqrt"], unary),
  ...series(0xf0, "f64x2", ["add", "sub", "mul", "div"]),
  ...series(0xfa, "f32x4", ["convert_i32x4_s"], unary),
  ...series(0xfe, "f64x2", ["convert_low_i32x4_s"], unary),
  ...shapes.slice(0, 4).map((shape) => shuffle(shape, "even_lanes")),
  shuffle("i64x2", "odd_lanes"),
];

const byName = new Map(simdOperations.map((each) => [`${each.shape}.${each.operator}`, each]));

/** Undefined if there is no such instruction. Those that know no lanes have the shape i64x2. */
export const simdOperationOf = ({
  shape,
  operator,
}: Pick<SimdOperation, "shape" | "operator">): SimdOperation | undefined => byName.get(`${shape}.${operator}`);
