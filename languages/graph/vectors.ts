/** Facts about the vector types. */

import type * as graph from "../generated/AnyGraph.ts";
import type { Quantity } from "../kit/ids.ts";

export const vectorBytes = 16;

interface Shape {
  readonly laneCount: Quantity;
  readonly laneBytes: Quantity;
  /** The type of a register that holds one lane. */
  readonly scalar: graph.ValueType;
  /** The integer vector whose lanes are as wide. */
  readonly mask: graph.VectorType;
  /** The vector whose lanes are of the same kind and twice as wide. */
  readonly wider: graph.VectorType | null;
}

export const vectors: Readonly<Record<graph.VectorType, Shape>> = {
  i8x16: { laneCount: 16, laneBytes: 1, scalar: "i32", mask: "i8x16", wider: "i16x8" },
  i16x8: { laneCount: 8, laneBytes: 2, scalar: "i32", mask: "i16x8", wider: "i32x4" },
  i32x4: { laneCount: 4, laneBytes: 4, scalar: "i32", mask: "i32x4", wider: "i64x2" },
  i64x2: { laneCount: 2, laneBytes: 8, scalar: "i64", mask: "i64x2", wider: null },
  f32x4: { laneCount: 4, laneBytes: 4, scalar: "f32", mask: "i32x4", wider: "f64x2" },
  f64x2: { laneCount: 2, laneBytes: 8, scalar: "f64", mask: "i64x2", wider: null },
};

export const isVector = (type: string | null): type is graph.VectorType => type !== null && type in vectors;

export const hasRealLanes = (type: graph.VectorType): boolean => type === "f32x4" || type === "f64x2";

/** For a register that the type rules keep from being a vector, such as a parameter. */
export function asScalar<Scalar extends graph.ValueType>(type: Scalar | graph.VectorType): Scalar {
  if (isVector(type)) throw new Error(`an ${type} stands where only a scalar can`);
  return type;
}

/** The 16 bytes of integer lanes, one character each. A lane takes the low bits of its value. */
export function bytesOfLanes(type: graph.VectorType, valueIn: (lane: number) => bigint): string {
  const { laneBytes } = vectors[type];
  const byteAt = (at: number): bigint => valueIn(Math.floor(at / laneBytes)) >> BigInt(8 * (at % laneBytes));
  return String.fromCharCode(...Array.from({ length: vectorBytes }, (_, at) => Number(byteAt(at) & 0xffn)));
}

/** The unsigned integer that bytes spell, lowest first. */
export const bitsOfBytes = (bytes: string): bigint =>
  [...bytes].reduceRight((bits, byte) => (bits << 8n) | BigInt(byte.charCodeAt(0)), 0n);

const kinds = [
  ...(["Splat", "Steps", "ExtractLane", "VectorLoad", "VectorStore", "VectorBinary", "VectorUnary"] as const),
  ...(["VectorShift", "VectorCompare", "VectorSelect", "SignBits", "Widen", "Narrow", "ToSingles"] as const),
  "Reinterpret" as const,
];

export type VectorInstruction = Extract<graph.Instruction, { kind: (typeof kinds)[number] }>;

/** One that gives a result from its operands alone. */
export type VectorOperation = Exclude<VectorInstruction, graph.VectorLoad | graph.VectorStore>;

const kindSet: ReadonlySet<string> = new Set(kinds);

export const isVectorInstruction = (node: graph.Instruction | graph.Ending): node is VectorInstruction =>
  kindSet.has(node.kind);
