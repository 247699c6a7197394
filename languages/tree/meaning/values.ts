/** Moving a value of a type between memory and the interpreter. */

import { isManaged, type Scalar, scalarOf, type Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import type { Memory } from "../../machine/memory.ts";
import { forEachHandle, release, retainAll } from "./counting.ts";
import type { TreeMachine, Value } from "./frame.ts";

export type Reader = (memory: Memory, address: number) => Value;
export type Writer = (machine: TreeMachine, address: number, value: Value) => void;

/** Null unless the type is held as an integer. Most loads and stores are of those, and are given steps of their own. */
export function integerScalarOf(type: tree.Type): Scalar | null {
  const scalar = scalarOf(type);
  return scalar?.real === false ? scalar : null;
}

export function reader(type: tree.Type): Reader {
  const scalar = scalarOf(type);
  const { size } = type;
  if (!scalar) return (_, address) => address;
  const { real, signed } = scalar;
  if (scalar.bits === 80) return (memory, address) => memory.loadExtended(address);
  return real
    ? (memory, address) => memory.loadReal(address, size)
    : (memory, address) => memory.load(address, size, signed);
}

/** Copies bits. */
export function storer(type: tree.Type): Writer {
  const scalar = scalarOf(type);
  const { size } = type;
  if (scalar?.bits === 80) return ({ memory }, address, value) => memory.storeExtended(address, BigInt(value));
  if (scalar?.real) return ({ memory }, address, value) => memory.storeReal(address, size, Number(value));
  if (scalar) return ({ memory }, address, value) => memory.store(address, size, value);
  if (type.kind !== "ShortStringType") return ({ memory }, address, value) => memory.move(Number(value), address, size);
  // By its length, since the source may be shorter than its type.
  return ({ memory }, address, value) => {
    const source = Number(value);
    const length = memory.isUndefined(source) ? 0 : Number(memory.load(source, 1, false));
    memory.move(source, address, Math.min(1 + length, size));
  };
}

/** Copies into a place that holds no reference yet, and counts the new references. */
export function initializer(types: Types, id: TypeId): Writer {
  const store = storer(types[id]);
  if (!isManaged(types, id)) return store;
  return (machine, address, value) => {
    store(machine, address, value);
    retainAll(machine, types, id, address);
  };
}

/** Copies, counting references. The old ones are released last, since they may be all that keeps the source alive. */
export function assigner(types: Types, id: TypeId): Writer {
  return replacer(types, id, initializer(types, id));
}

/** The same for a value whose references are already counted. */
export const mover = (types: Types, id: TypeId): Writer => replacer(types, id, storer(types[id]));

function replacer(types: Types, id: TypeId, copy: Writer): Writer {
  if (!isManaged(types, id)) return copy;
  return (machine, address, value) => {
    const old: [type: TypeId, handle: number][] = [];
    forEachHandle(machine, types, id, address, (cell, type) => old.push([type, machine.memory.loadPointer(cell)]));
    copy(machine, address, value);
    for (const [type, handle] of old) release(machine, types, type, handle);
  };
}
