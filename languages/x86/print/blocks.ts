/** Routines that have blocks. */
import type * as x86 from "../../generated/AnyX86.ts";
import { indented, type Line, line, phrase } from "../../kit/listing.ts";
import { visitRegisters } from "../operands.ts";
import { rsp } from "../registers.ts";
import { endingText, instructionText } from "./instructions.ts";
import { Operands, registerText } from "./operands.ts";

const commentColumn = 44;

export const commented = (text: string, comment: string): string =>
  comment === "" ? text : `${text.padEnd(commentColumn - 1)} ; ${comment}`;

export const blockLabel = (number: number): string => `.b${number}`;

function slotLabels(routine: x86.Routine | x86.FramedRoutine): string[] {
  if (routine.kind === "FramedRoutine") return [];
  return routine.slots.map(({ kind, name }, number) => `$${name || (kind === "Slot" ? "slot" : "spill")}.${number}`);
}

/** The variables that an instruction's physical registers hold. */
function variablesOf(node: x86.Instruction | x86.Ending): string {
  const notes = new Set<string>();
  visitRegisters(node, {
    visit(register: x86.Register): void {
      if (register.kind === "Virtual" || register.name === "") return;
      notes.add(`${register.number === rsp.number ? "frame" : registerText(register, "i64")}: ${register.name}`);
    },
  });
  return [...notes].join(", ");
}

/** Each block's lines, its label first. */
export function blockListings(routine: x86.Routine | x86.FramedRoutine): Line[][] {
  const operands = new Operands(slotLabels(routine));
  const annotated = (node: x86.Instruction | x86.Ending, text: string): Line =>
    line(phrase(node.span, commented(text, variablesOf(node))), 1);
  return routine.blocks.map(({ depth, body, end }, number) => {
    const ending = endingText(end, operands, blockLabel);
    return [
      line(`${blockLabel(number)}:${depth > 0 ? ` ; loop depth ${depth}` : ""}`),
      ...body.map((instruction) => annotated(instruction, instructionText(instruction, operands))),
      ...(ending === null ? [] : [annotated(end, ending)]),
    ];
  });
}

export function printRoutine(routine: x86.Routine | x86.FramedRoutine): Line[] {
  const labels = slotLabels(routine);
  const slots = (routine.kind === "Routine" ? routine.slots : []).map((slot, number) => {
    const shape =
      slot.kind !== "Slot"
        ? `spill ${labels[number]}${slot.kind === "VectorSpill" ? ": 16 bytes" : ""}`
        : `slot ${labels[number]}: ${slot.size} bytes, align ${slot.align}`;
    return line(phrase(slot.span, shape));
  });
  return [line(phrase(routine.span, `${routine.name}:`)), ...indented([...slots, ...blockListings(routine).flat()])];
}
