/** Dynamic arrays. A change builds a new block, which leaves the variable unshared; only growing is done in place. */

import { header, tags } from "../../facts/blocks.ts";
import { hasOperators, type Types } from "../../facts/representation.ts";
import { runErrors } from "../../facts/runtime.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import { defer } from "./call-stack.ts";
import type { Expressions, Statements } from "./context.ts";
import { forEachElement, isUnique, lengthOf, manageElements, newBlock, replace, retain } from "./counting.ts";
import { fail, type TreeMachine } from "./frame.ts";
import { splice } from "./record-arrays.ts";

/** Elements to copy; or, from nil, to make zero. */
type Run = readonly [first: number, count: number];

/** A new array of the runs, or nil. */
export function arrayOf(machine: TreeMachine, types: Types, element: number, runs: readonly Run[]): number {
  const { memory } = machine;
  const { size } = types[element];
  const filled = runs.filter(([, count]) => count > 0);
  const length = filled.reduce((sum, [, count]) => sum + count, 0);
  if (length === 0) return 0;
  const handle = newBlock(machine, tags.array, length, length * size);
  const isOperated = hasOperators(types, element);
  let cursor = handle;
  for (const [first, count] of filled) {
    if (first === 0) memory.fill(cursor, count * size, 0);
    else {
      memory.move(first, cursor, count * size);
      if (isOperated) defer(machine, manageElements(machine, types, "addRef", element, cursor, count));
      else
        forEachElement(machine, types, element, cursor, count, (cell, type) =>
          retain(machine, types, type, memory.loadPointer(cell)),
        );
    }
    cursor += count * size;
  }
  return handle;
}

function elementOf(types: Types, id: TypeId): { element: number; size: Quantity } {
  const type = types[id];
  if (type.kind !== "DynamicArrayType") throw new Error(`${type.name} is not a dynamic array type`);
  return { element: type.element, size: types[type.element].size };
}

function resize(
  machine: TreeMachine,
  types: Types,
  id: number,
  cell: number,
  [length, ...inner]: readonly number[],
): void {
  if (length < 0) fail(runErrors.range);
  const { element, size } = elementOf(types, id);
  const old = machine.memory.loadPointer(cell);
  const had = lengthOf(machine, old);
  if (hasOperators(types, element)) {
    const kept = Math.min(had, length);
    defer(machine, splice(machine, types, id, cell, { at: kept, removed: had - kept, added: length - kept, from: 0 }));
  } else if (!isUnique(machine, old) || length < had) {
    const runs: Run[] = [
      [old, Math.min(had, length)],
      [0, length - had],
    ];
    replace(machine, types, id, cell, arrayOf(machine, types, element, runs));
  } else if (length > had) {
    const grown = machine.heap.resize("managed", old - header.size, header.size + length * size) + header.size;
    machine.memory.fill(grown + had * size, (length - had) * size, 0);
    machine.memory.store(grown + header.length, 8, length);
    machine.memory.storePointer(cell, grown);
  }
  const handle = machine.memory.loadPointer(cell);
  if (inner.length > 0)
    for (let index = 0; index < length; index++) resize(machine, types, element, handle + index * size, inner);
}

export const arrayExpressions = {
  ArrayLength: ({ array }, context) => context.applied([array], lengthOf),
  NewArray: ({ elements, count, type }, { types, temporaries }) =>
    temporaries.owning(type, [elements, count], (machine, first, length) =>
      arrayOf(machine, types, elementOf(types, type).element, [[first, length]]),
    ),
  Subarray: ({ array, index, count, type }, { types, temporaries }) =>
    temporaries.owning(type, [array, index, count], (machine, handle, from, wanted) => {
      const { element, size } = elementOf(types, type);
      const [start, end] = [Math.max(from, 0), Math.min(from + wanted, lengthOf(machine, handle))];
      return arrayOf(machine, types, element, [[handle + start * size, end - start]]);
    }),
  JoinArrays: ({ left, right, type }, { types, temporaries }) =>
    temporaries.owning(type, [left, right], (machine, ...handles) =>
      arrayOf(
        machine,
        types,
        elementOf(types, type).element,
        handles.map((handle) => [handle, lengthOf(machine, handle)]),
      ),
    ),
} satisfies Expressions;

export const arrayStatements = {
  ResizeArray: ({ target, lengths }, context) =>
    context.perform([target, ...lengths], (machine, cell, ...wanted) =>
      resize(machine, context.types, target.type, cell, wanted),
    ),
  InsertElements({ source, target, index }, context) {
    const { types } = context;
    const { element, size } = elementOf(types, target.type);
    context.perform([source, target, index], (machine, added, cell, position) => {
      if (added === 0) return;
      const old = machine.memory.loadPointer(cell);
      const length = lengthOf(machine, old);
      const at = Math.min(Math.max(position, 0), length);
      if (hasOperators(types, element)) {
        defer(
          machine,
          splice(machine, types, target.type, cell, { at, removed: 0, added: lengthOf(machine, added), from: added }),
        );
        return;
      }
      const runs: Run[] = [
        [old, at],
        [added, lengthOf(machine, added)],
        [old + at * size, length - at],
      ];
      replace(machine, types, target.type, cell, arrayOf(machine, types, element, runs));
    });
  },
  DeleteElements({ target, index, count }, context) {
    const { types } = context;
    const { element, size } = elementOf(types, target.type);
    context.perform([target, index, count], (machine, cell, start, wanted) => {
      const old = machine.memory.loadPointer(cell);
      const length = lengthOf(machine, old);
      if (start < 0 || start >= length || wanted <= 0) return;
      if (hasOperators(types, element)) {
        const removed = Math.min(wanted, length - start);
        defer(machine, splice(machine, types, target.type, cell, { at: start, removed, added: 0, from: 0 }));
        return;
      }
      const runs: Run[] = [
        [old, start],
        [old + (start + wanted) * size, length - start - wanted],
      ];
      replace(machine, types, target.type, cell, arrayOf(machine, types, element, runs));
    });
  },
} satisfies Statements;
