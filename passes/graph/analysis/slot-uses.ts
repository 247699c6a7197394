/** Escape analysis: which registers point where in a slot, and which slots are only ever used as separate fields. */

import { nilZone } from "../../../languages/facts/runtime.ts";
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { forEachOperand } from "../../../languages/graph/operands.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import { cells, isOffset, isReal } from "../../../languages/graph/values.ts";
import type { Quantity, RegisterId } from "../../../languages/kit/ids.ts";
import type { Access } from "./aliasing.ts";

export interface Field {
  readonly offset: Quantity;
  /** Real if any access is, since records are copied through integer registers whatever they hold. */
  cell: ssa.CellType;
}

export interface SlotUses {
  /** The slot that each register points into, or `none`; and how far in. */
  readonly slotOf: readonly number[];
  readonly offsetOf: readonly number[];
  /** Each slot's fields by offset, or null if it must stay in memory. */
  readonly fields: readonly (ReadonlyMap<number, Field> | null)[];
}

/** The blocks must be in reverse postorder, so that each address is met before its uses. */
export function findSlotUses({ blocks, slots, registerTypes }: ssa.Routine): SlotUses {
  const slotOf = table(registerTypes.length, none);
  const offsetOf = table(registerTypes.length, 0);
  const constants = new Array<number | undefined>(registerTypes.length);
  const fields = slots.map((): Map<number, Field> | null => new Map());
  const escapes = (register: RegisterId): void => {
    if (slotOf[register] !== none) fields[slotOf[register]] = null;
  };
  const access = ({ address, offset: beyond, cell }: Access): void => {
    const known = slotOf[address] === none ? null : fields[slotOf[address]];
    if (known === null) return;
    const offset = offsetOf[address] + beyond;
    const field = known.get(offset);
    if (field === undefined) known.set(offset, { offset, cell });
    else if (cells[field.cell].size !== cells[cell].size) escapes(address);
    else if (isReal(cell)) field.cell = cell;
  };

  const stepOf = ({ operator, right }: ssa.Binary): number | undefined => {
    const step = constants[right];
    return operator === "add" ? step : operator === "sub" && step !== undefined ? -step : undefined;
  };

  const phis: ssa.Phi[] = [];
  for (const { body, end } of blocks) {
    for (const instruction of body) {
      if (instruction.kind === "SlotAddress") slotOf[instruction.to] = instruction.slot;
      else if (instruction.kind === "Int")
        constants[instruction.to] = isOffset(instruction.value) ? instruction.value : undefined;
      else if (instruction.kind === "Load") access(instruction);
      else if (instruction.kind === "Store") {
        access(instruction);
        escapes(instruction.value);
      } else if (instruction.kind === "Phi") phis.push(instruction);
      else if (instruction.kind === "Binary" && stepOf(instruction) !== undefined) {
        slotOf[instruction.to] = slotOf[instruction.left];
        offsetOf[instruction.to] = offsetOf[instruction.left] + (stepOf(instruction) ?? 0);
      } else forEachOperand(instruction, escapes);
    }
    // Inlining brings in the nil test of a `var` parameter, which a slot always passes.
    const isNilTest = end.kind === "Branch" && end.relation === "ge" && constants[end.right] === nilZone;
    if (!isNilTest) forEachOperand(end, escapes);
  }
  for (const phi of phis) forEachOperand(phi, escapes);
  return {
    slotOf,
    offsetOf,
    fields: fields.map((found, slot) => (found && areSeparate(found, slots[slot].size) ? found : null)),
  };
}

function areSeparate(fields: ReadonlyMap<number, Field>, size: Quantity): boolean {
  let free = 0;
  for (const { offset, cell } of [...fields.values()].sort((a, b) => a.offset - b.offset)) {
    if (offset < free) return false;
    free = offset + cells[cell].size;
  }
  return free <= size;
}
