/** Finds which variables hold each block, through records and arrays. It goes breadth first, so whole variables come first. */
import { literalCount } from "../../../../languages/facts/blocks.ts";
import { isManaged } from "../../../../languages/facts/representation.ts";
import type { Memory } from "../../../../languages/machine/memory.ts";
import { elementAddresses, headerAt } from "./blocks.ts";
import { unsignedAt } from "./values.ts";
import type { Variable } from "./variables.ts";

export interface Search {
  /** By handle: live blocks, and literals. */
  readonly holders: ReadonlyMap<number, readonly Variable[]>;
  /** How many variables, fields and elements it looked at. */
  readonly work: number;
  readonly isWhole: boolean;
}

const mostCells = 1000;

/** `live` has the handles of the heap's blocks. Any other handle is a literal's, or else stale or not yet set. */
export function findHolders(memory: Memory, variables: Iterable<Variable>, live: ReadonlySet<number>): Search {
  const holders = new Map<number, Variable[]>();
  const queue: Variable[] = [];
  let work = 0;

  function add(cells: Iterable<Variable>): void {
    for (const cell of cells) {
      if (++work > mostCells) return;
      if (isManaged(cell.types, cell.type)) queue.push(cell);
    }
  }

  function addElements({ name, types }: Variable, type: number, first: number, low: number, count: number): void {
    if (!isManaged(types, type)) return;
    const addresses = elementAddresses(memory, first, types[type].size, Math.min(count, mostCells + 1 - work));
    add(addresses.map((address, index) => ({ name: `${name}[${low + index}]`, address, types, type })));
  }

  add(variables);
  for (const cell of queue) {
    const { name, address, types } = cell;
    const type = types[cell.type];
    if ("fields" in type)
      add(
        type.fields.map((field) => ({
          name: `${name}.${field.name}`,
          address: address + field.offset,
          types,
          type: field.type,
        })),
      );
    else if (type.kind === "ArrayType")
      addElements(cell, type.element, address, Number(type.low), Number(type.high) - Number(type.low) + 1);
    else if (type.kind === "StringType" || type.kind === "DynamicArrayType") {
      const handle = Number(unsignedAt(memory, address, type.size));
      const block = headerAt(memory, handle);
      if (!block || !(live.has(handle) || block.count === literalCount)) continue;
      const earlier = holders.get(handle);
      if (earlier) earlier.push(cell);
      else holders.set(handle, [cell]);
      if (!earlier && type.kind === "DynamicArrayType") addElements(cell, type.element, handle, 0, block.length);
    }
  }
  return { holders, work, isWhole: work <= mostCells };
}
