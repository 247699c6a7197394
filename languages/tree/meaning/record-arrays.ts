/** Changing a dynamic array of managed records, whose operators can tell an element that moves from one that is copied. */

import { tags } from "../../facts/blocks.ts";
import type { Types } from "../../facts/representation.ts";
import type { Management } from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { freeBlock, isUnique, lengthOf, manageElements, newBlock, release } from "./counting.ts";
import type { TreeMachine, Work } from "./frame.ts";

/** At an index, some elements make way for others: copies of those at `from`, or if that is nil, new ones. */
interface Change {
  readonly at: number;
  readonly removed: number;
  readonly added: number;
  readonly from: number;
}

export function* splice(machine: TreeMachine, types: Types, id: TypeId, cell: number, change: Change): Work {
  const { memory } = machine;
  const { at, removed, added, from } = change;
  const type = types[id];
  if (type.kind !== "DynamicArrayType") throw new Error(`${type.name} is not a dynamic array type`);
  const { size } = types[type.element];
  const manage = (operator: Management, handle: number, first: number, count: number): Work =>
    manageElements(machine, types, operator, type.element, handle + first * size, count);

  const old = memory.loadPointer(cell);
  const after = lengthOf(machine, old) - at - removed;
  const moves = isUnique(machine, old) && from !== old;
  if (moves) yield* manage("finalize", old, at, removed);
  if (moves && removed + added === 0) return;

  const length = at + added + after;
  const handle = length === 0 ? 0 : newBlock(machine, tags.array, length, length * size);
  if (at > 0) memory.move(old, handle, at * size);
  if (after > 0) memory.move(old + (at + removed) * size, handle + (at + added) * size, after * size);
  if (from !== 0) memory.move(from, handle + at * size, added * size);
  else if (added > 0) memory.fill(handle + at * size, added * size, 0);

  if (!moves) yield* manage("addRef", handle, 0, at);
  yield* manage(from === 0 ? "initialize" : "addRef", handle, at, added);
  if (!moves) yield* manage("addRef", handle, at + added, after);
  memory.storePointer(cell, handle);
  if (moves) freeBlock(machine, old);
  else release(machine, types, id, old);
}
