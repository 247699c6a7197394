/** Managed blocks and their reference counts. Everything here goes by static types, never by descriptors. */

import { header, metaShift } from "../../facts/blocks.ts";
import { type HandleType, hasOperators, isHandle, isManaged, type Types } from "../../facts/representation.ts";
import type { Management } from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { rowsIn } from "../parts.ts";
import { defer } from "./call-stack.ts";
import { costs } from "./costs.ts";
import type { TreeMachine, Work } from "./frame.ts";
import { forEachOperator } from "./operators.ts";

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

function retainBlock(machine: TreeMachine, handle: number): void {
  const count = countOf(machine, handle);
  if (count >= 0) machine.memory.store(handle + header.count, 8, count + 1);
}

/** Whether it was the last. A literal's count is negative, and never changes. */
function dropReference(machine: TreeMachine, handle: number): boolean {
  const count = countOf(machine, handle);
  if (count >= 0) machine.memory.store(handle + header.count, 8, count - 1);
  return count === 0 || count === 1;
}

export const freeBlock = ({ heap }: TreeMachine, handle: number): void => heap.free("managed", handle - header.size);

function* finalizeAndFree(machine: TreeMachine, types: Types, element: TypeId, handle: number): Work {
  yield* manageElements(machine, types, "finalize", element, handle, lengthOf(machine, handle));
  freeBlock(machine, handle);
}

interface Counter<T = HandleType> {
  retain(machine: TreeMachine, handle: number): void;
  release(machine: TreeMachine, handle: number, types: Types, type: T): void;
}

const counters: { readonly [T in HandleType as T["kind"]]: Counter<T> } = {
  StringType: {
    retain: retainBlock,
    release(machine, handle) {
      if (dropReference(machine, handle)) freeBlock(machine, handle);
    },
  },
  DynamicArrayType: {
    retain: retainBlock,
    release(machine, handle, types, { element }) {
      if (!dropReference(machine, handle)) return;
      if (hasOperators(types, element)) {
        defer(machine, finalizeAndFree(machine, types, element, handle));
        return;
      }
      forEachElement(machine, types, element, handle, lengthOf(machine, handle), (cell, inner) =>
        release(machine, types, inner, machine.memory.loadPointer(cell)),
      );
      freeBlock(machine, handle);
    },
  },
  // An interface is counted by its object, whose methods only the runtime can find.
  InterfaceType: {
    retain: (machine, handle) => defer(machine, ["System.InterfaceRetain", handle]),
    release: (machine, handle) => defer(machine, ["System.InterfaceRelease", handle]),
  },
};

const counterOf = ({ kind }: HandleType): Counter => counters[kind];

export function retain(machine: TreeMachine, types: Types, id: TypeId, handle: number): void {
  const type = types[id];
  if (handle !== 0 && isHandle(type)) counterOf(type).retain(machine, handle);
}

export function release(machine: TreeMachine, types: Types, id: TypeId, handle: number): void {
  const type = types[id];
  if (handle !== 0 && isHandle(type)) counterOf(type).release(machine, handle, types, type);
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
  if (isHandle(types[id])) {
    machine.monitor.spend(costs.handle);
    visit(address, id);
    return;
  }
  for (const { offset, type, count } of rowsIn(types[id]))
    forEachElement(machine, types, type, address + offset, count, visit);
}

/** The same for values in a row. */
export function forEachElement(
  machine: TreeMachine,
  types: Types,
  element: TypeId,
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

/** What each management operator comes to for the parts of a value that have none. */
export const onHandles = { initialize, finalize, addRef: retainAll };

/** The elements of a dynamic array. The runtime runs their operators, and holds back what those raise. */
export function* manageElements(
  machine: TreeMachine,
  types: Types,
  operator: Management,
  element: TypeId,
  first: number,
  count: number,
): Work {
  yield* forEachOperator(
    types,
    operator,
    { type: element, offset: first, count },
    {
      plain: (type, address) => onHandles[operator](machine, types, type, address),
      call: (symbol, address) => [
        "System.RunOperator",
        address,
        machine.symbols.addressOf(symbol),
        Number(operator !== "addRef"),
      ],
    },
  );
}
