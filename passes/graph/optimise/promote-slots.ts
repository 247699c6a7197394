/**
 * p := &v; store [p + 8] := a; b := load [p + 8]   =>   v_8 := a; b := v_8   (and then into SSA form again)
 *
 * A slot whose address goes nowhere but into loads and stores is so many separate variables. After inlining, that is
 * true of most small records and of most variables passed by reference, so the pass comes right after `inline`.
 */

import * as graph from "../../../languages/generated/AnyGraph.ts";
import { Promoted } from "../../../languages/generated/Promoted.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import { cells, reloading } from "../../../languages/graph/values.ts";
import { asScalar } from "../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import type { Access } from "../analysis/aliasing.ts";
import { type Field, findSlotUses } from "../analysis/slot-uses.ts";
import { dropUnreachable, Registers, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { constructSsa } from "../ssa/construction.ts";

export const promoteSlots = streamingPass({
  name: "promote-slots",
  summary: "Turns stack slots whose address does not escape into registers, one for each field.",
  from: ssa.Ssa,
  to: Promoted,
  start: (tables) => eachRoutine(tables, promoteAll),
});

/** A promoted slot may have held the address of another, which then no longer escapes. */
function promoteAll(original: ssa.Routine): ssa.Routine {
  let routine = original;
  while (routine.slots.length > 0) {
    const next = promote(withBlocks(routine, dropUnreachable(routine.blocks)));
    if (next.slots.length === routine.slots.length) break;
    routine = next;
  }
  return routine;
}

function promote(routine: ssa.Routine): ssa.Routine {
  const { slotOf, offsetOf, fields } = findSlotUses(routine);
  if (fields.every((found) => found === null)) return routine;
  const remaining: ssa.Slot[] = [];
  const newNumbers = routine.slots.map((slot, number) => (fields[number] === null ? remaining.push(slot) - 1 : none));
  const registers = new Registers(routine);
  const isPromoted = (address: RegisterId): boolean =>
    address !== none && slotOf[address] !== none && fields[slotOf[address]] !== null;

  const variables = new Map<Field, RegisterId>();
  const variableOf = ({ address, offset }: Access): RegisterId => {
    const field = fields[slotOf[address]]?.get(offsetOf[address] + offset);
    if (field === undefined) throw new Error("an access of a promoted slot has no field");
    let variable = variables.get(field);
    if (variable === undefined) {
      const { name, size } = routine.slots[slotOf[address]];
      variable = registers.add(
        cells[field.cell].type,
        cells[field.cell].size === size ? name : `${name}_${field.offset}`,
      );
      variables.set(field, variable);
    }
    return variable;
  };
  const move = (to: RegisterId, cell: graph.CellType, from: RegisterId, span: number): graph.Instruction => {
    const conversion = reloading(asScalar(registers.types[from]), cell);
    return conversion ? graph.Convert(to, conversion, cells[cell].type, from, span) : graph.Copy(to, from, span);
  };

  const blocks = routine.blocks.map((block) => {
    const body: graph.Instruction[] = [];
    for (const instruction of block.body) {
      const { span } = instruction;
      if (instruction.kind === "Load" && isPromoted(instruction.address)) {
        body.push(move(instruction.to, instruction.cell, variableOf(instruction), span));
      } else if (instruction.kind === "Store" && isPromoted(instruction.address)) {
        const variable = variableOf(instruction);
        body.push(move(variable, asScalar(registers.types[variable]), instruction.value, span));
      } else if (!isPromoted(resultOf(instruction))) {
        const isMoved = instruction.kind === "SlotAddress" && newNumbers[instruction.slot] !== instruction.slot;
        body.push(isMoved ? graph.SlotAddress(instruction.to, newNumbers[instruction.slot], span) : instruction);
      }
    }
    // A nil test of an address that is gone compares its bound with itself, and so still passes.
    const { end } = block;
    return withBody(block, body, end.kind === "Branch" && isPromoted(end.left) ? { ...end, left: end.right } : end);
  });
  return constructSsa(withBlocks(routine, blocks, registers, remaining));
}
