/** A register holds a vector as the bigint of its 128 bits. Each lane is a value as a scalar register would hold it. */
import type { VectorType } from "../../generated/AnyGraph.ts";
import { low32, toWord, type Word } from "../../machine/word.ts";
import { vectorBytes, vectors } from "../vectors.ts";
import { bitsOfReal, realOfBits } from "./values.ts";

const scratch = new DataView(new ArrayBuffer(vectorBytes));

interface Access {
  get(at: number): Word;
  set(at: number, value: Word): void;
}

const accesses: Readonly<Record<VectorType, Access>> = {
  i8x16: { get: (at) => scratch.getInt8(at), set: (at, value) => scratch.setInt8(at, low32(value)) },
  i16x8: { get: (at) => scratch.getInt16(at, true), set: (at, value) => scratch.setInt16(at, low32(value), true) },
  i32x4: { get: (at) => scratch.getInt32(at, true), set: (at, value) => scratch.setInt32(at, low32(value), true) },
  i64x2: {
    get: (at) => toWord(scratch.getBigInt64(at, true)),
    set: (at, value) => scratch.setBigInt64(at, BigInt(value), true),
  },
  f32x4: {
    get: (at) => realOfBits(accesses.i32x4.get(at), "f32"),
    set: (at, value) => accesses.i32x4.set(at, bitsOfReal(value, "i32")),
  },
  f64x2: {
    get: (at) => realOfBits(accesses.i64x2.get(at), "f64"),
    set: (at, value) => accesses.i64x2.set(at, bitsOfReal(value, "i64")),
  },
};

/** Narrow integers are extended with their signs, which keeps their order as unsigned numbers too. */
export function lanesOf(type: VectorType, vector: Word): Word[] {
  const [{ laneBytes }, { get }] = [vectors[type], accesses[type]];
  scratch.setBigUint64(0, BigInt(vector), true);
  scratch.setBigUint64(8, BigInt(vector) >> 64n, true);
  const lanes: Word[] = [];
  for (let at = 0; at < vectorBytes; at += laneBytes) lanes.push(get(at));
  return lanes;
}

/** An integer lane takes the low bits of its value. */
export function vectorOf(type: VectorType, lanes: readonly Word[]): bigint {
  const [{ laneCount, laneBytes }, { set }] = [vectors[type], accesses[type]];
  for (let lane = 0; lane < laneCount; lane++) set(lane * laneBytes, lanes[lane]);
  return (scratch.getBigUint64(8, true) << 64n) | scratch.getBigUint64(0, true);
}

/** Does the same to each pair of lanes. The results are lanes of `result`. */
export const laneByLane =
  (type: VectorType, operate: (left: Word, right: Word) => Word, result: VectorType = type) =>
  (left: Word, right: Word): bigint => {
    const others = lanesOf(type, right);
    return vectorOf(
      result,
      lanesOf(type, left).map((lane, index) => operate(lane, others[index])),
    );
  };

/** A lane of at most 32 bits, extended with zeros. */
export const unsignedLane = (type: VectorType, lane: Word): number =>
  (Number(lane) << (32 - 8 * vectors[type].laneBytes)) >>> (32 - 8 * vectors[type].laneBytes);

export const signBitsOf = (vector: Word): number =>
  lanesOf("i8x16", vector).reduceRight((bits: number, byte) => 2 * bits + Number(byte < 0), 0);
