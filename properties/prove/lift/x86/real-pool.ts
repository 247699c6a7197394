/** The pool of reals. No routine may write to it or take an address in it, so what is loaded from it is a constant. */
import { toReal } from "../../../../languages/facts/numbers.ts";
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { cells, isReal } from "../../../../languages/graph/values.ts";
import { bitsOfBytes } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { fromLiteral, toLiteral } from "../../../../languages/reals/literals.ts";
import { unliftable } from "../unliftable.ts";
import { type Builder, integerLike } from "./builder.ts";

/** Such as `real.f64(0.5)`. No source language can spell such a name. */
export const isPooled = (symbol: string | null): boolean => symbol !== null && /^real\.\w+\(/.test(symbol);

const pools = new WeakMap<x86.Program, ReadonlyMap<string | null, x86.Data>>();

function poolOf(program: x86.Program): ReadonlyMap<string | null, x86.Data> {
  const pool =
    pools.get(program) ??
    new Map(
      program.definitions.flatMap((each) => (each.kind === "Data" && isPooled(each.name) ? [[each.name, each]] : [])),
    );
  pools.set(program, pool);
  return pool;
}

/** The bits that an access of `size` bytes finds. It would fault unless its address is a multiple of `align`. */
export function pooledBits(program: x86.Program, place: x86.Memory, size: number, align: number = 1): bigint {
  const { base, index, symbol, offset } = place;
  const data = poolOf(program).get(symbol);
  if (data === undefined || data.pointers.length > 0) unliftable(`${symbol} is not a constant of the program`);
  if (base !== null || index !== null || offset < 0 || offset + size > data.size)
    unliftable(`a load may go outside ${symbol}`);
  if (data.align % align !== 0 || offset % align !== 0) unliftable(`${symbol} is not aligned to ${align}`);
  return bitsOfBytes(data.bytes.slice(offset, offset + size));
}

export function numberOfBits(type: graph.CellType, bits: bigint): number {
  const view = new DataView(new ArrayBuffer(8));
  view.setBigUint64(0, bits, true);
  return type === "f32" ? view.getFloat32(0, true) : view.getFloat64(0, true);
}

/** What a load of these bits gives. */
export function constantOf(out: Builder, cell: graph.CellType, bits: bigint): RegisterId {
  const { type, size } = cells[cell];
  if (!isReal(cell)) return out.int(type, cell.startsWith("u") ? bits : BigInt.asIntN(8 * size, bits));
  if (cell === "f80") {
    const literal = toLiteral(bits);
    if (fromLiteral(literal) !== bits) unliftable("no literal has the bits of an f80 in the pool");
    return out.define(type, (to) => graph.Real(to, type, literal));
  }
  const value = numberOfBits(cell, bits);
  // Only one of the NaNs has a literal.
  if (Number.isNaN(value)) return out.reinterpret(type, out.int(integerLike(type), bits));
  return out.define(type, (to) => graph.Real(to, type, toReal(value)));
}
