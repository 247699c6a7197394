/** Managed blocks and their reference counts. Everything here goes by static types, never by descriptors. */

import { header, metaShift } from "../../facts/blocks.ts";
import { isHandle, isManaged, type Types } from "../../facts/representation.ts";
import type { TypeId } from "../../kit/ids.ts";
import { owe } from "./activity.ts";
import { costs } from "./costs.ts";
import type { TreeMachine } from "./frame.ts";

/** The handle of a new block with one reference. It claims no spare capacity. */
export function newBlock({ heap, memory }: TreeMachine, tag: number, length: number, dataBytes: number): number {
  const handle = heap.allocate("managed", header.size + dataBytes) + header.size;
  memory.store(handle + header.meta, 8, tag << metaShift.tag);
  memory.store(handle + header.count, 8, 1);
  memory.store(handle + header.length, 8, length);
  return handle;
}

/** A block's `len`, or 0 for nil. */
export const lengthOf = ({ memory }: TreeMachine, handle: number): number =>
  handle === 0 ? 0 : Number(memory.load(handle + header.length, 8, true));

const countOf = ({ memory }: TreeMachine, handle: number): number =>
  Number(memory.load(handle + header.count, 8, true));

export const isUnique = (machine: TreeMachine, handle: number): boolean =>
  handle !== 0 && countOf(machine, handle) === 1;

/** An interface is counted by its object, whose methods only the runtime can find. */
export function retain(machine: TreeMachine, types: Types, id: TypeId, handle: number): void {
  if (handle === 0) return;
  if (types[id].kind === "InterfaceType") {
    owe(machine, "System.InterfaceRetain", handle);
    return;
  }
  const count = countOf(machine, handle);
  if (count >= 0) machine.memory.store(handle + header.count, 8, count + 1);
}

export function release(machine: TreeMachine, types: Types, id: TypeId, handle: number): void {
  if (handle === 0) return;
  if (types[id].kind === "InterfaceType") {
    owe(machine, "System.InterfaceRelease", handle);
    return;
  }
  const count = countOf(machine, handle);
  if (count < 0) return;
  machine.memory.store(handle + header.count, 8, count - 1);
  if (count > 1) return;
  const type = types[id];
  if (type.kind === "DynamicArrayType") {
    forEachElement(machine, types, type.element, handle, lengthOf(machine, handle), (cell, inner) =>
      release(machine, types, inner, machine.memory.loadPointer(cell)),
    );
  }
  machine.heap.free("managed", handle - header.size);
}

/** Gives a variable a reference that is already counted, and releases the one that it had. */
export function replace(machine: TreeMachine, types: Types, id: TypeId, cell: number, handle: number): void {
  const old = machine.memory.loadPointer(cell);
  machine.memory.storePointer(cell, handle);
  release(machine, types, id, old);
}

type Visit = (cell: number, type: TypeId) => void;

/** Visits the address and the type of each handle in a value. */
export function forEachHandle(machine: TreeMachine, types: Types, id: TypeId, address: number, visit: Visit): void {
  const type = types[id];
  if (isHandle(type)) {
    machine.monitor.spend(costs.handle);
    visit(address, id);
  } else if (type.kind === "RecordType")
    for (const field of type.fields) forEachHandle(machine, types, field.type, address + field.offset, visit);
  else if (type.kind === "ArrayType")
    forEachElement(machine, types, type.element, address, type.size / types[type.element].size, visit);
}

/** The same for values in a row. */
export function forEachElement(
  machine: TreeMachine,
  types: Types,
  element: number,
  first: number,
  count: number,
  visit: Visit,
): void {
  if (!isManaged(types, element)) return;
  for (let index = 0; index < count; index++)
    forEachHandle(machine, types, element, first + index * types[element].size, visit);
}

export function initialize(machine: TreeMachine, types: Types, id: TypeId, address: number): void {
  forEachHandle(machine, types, id, address, (cell) => machine.memory.storePointer(cell, 0));
}

export function finalize(machine: TreeMachine, types: Types, id: TypeId, address: number): void {
  forEachHandle(machine, types, id, address, (cell, type) => replace(machine, types, type, cell, 0));
}

export function retainAll(machine: TreeMachine, types: Types, id: TypeId, address: number): void {
  forEachHandle(machine, types, id, address, (cell, type) =>
    retain(machine, types, type, machine.memory.loadPointer(cell)),
  );
}
