/** What the passes of the x86-64 back end assume of a routine, apart from its operands' types. */

import { checkSlot, expectAlignment, expectBetween, expectSize, largestAlignment } from "../../data/check/numbers.ts";
import type * as x86 from "../../generated/AnyX86.ts";
import { reject } from "../../kit/rejection.ts";
import { successorsOf } from "../control.ts";
import { ofDefinitions } from "./routines.ts";

function checkBlocks(routine: x86.Routine | x86.FramedRoutine): void {
  const { blocks } = routine;
  if (blocks.length === 0) reject(routine, "there is no entry block");
  // Until the prologue is written out, the entry stands for it.
  const firstTarget = routine.kind === "Routine" ? 1 : 0;
  for (const [number, block] of blocks.entries()) {
    const { depth, body, end } = block;
    expectSize(block, "the depth of a block", depth);
    if (end.kind === "JumpTable" && end.targets.length === 0) reject(end, "a JumpTable has no target");
    for (const next of successorsOf(end, number))
      if (next < firstTarget || next >= blocks.length) reject(end, `block ${number} cannot go on to block ${next}`);
    const late = body.find(({ kind }, index) => kind === "Receive" && number + index > 0);
    if (late) reject(late, "a Receive is not the first instruction");
  }
}

function checkCode(code: x86.Code): void {
  const { align, bytes, references, marks, spans, variables } = code;
  if (bytes.length === 0) reject(code, "there is no code");
  expectAlignment(code, "the code", align, largestAlignment);
  for (const each of references) expectBetween(each, "the offset of a reference", each.offset, 0, bytes.length - 4);
  if (spans.length !== marks.length || variables.length !== marks.length)
    reject(code, "the marks, spans and variables differ in number");
  if (code.frame && code.frame.offsets.length !== code.frame.depths.length)
    reject(code, "the frame's offsets and depths differ in number");
}

export const wellFormed = ofDefinitions(
  "x86-well-formed",
  "Every block that is named exists, slots have sound sizes, and references lie inside their code.",
  (definition) => {
    if (definition.kind === "Code") checkCode(definition);
    if (definition.kind === "Routine" || definition.kind === "FramedRoutine") checkBlocks(definition);
    if (definition.kind === "Routine") for (const slot of definition.slots) if (slot.kind === "Slot") checkSlot(slot);
  },
);
