/**
 * add eax, [Table + rdi*4]  =>  03 04 bd 00 00 00 00, and a reference to Table at offset 3
 *
 * This comes after `order-blocks`, since a jump's size depends on how far it goes, and before `link-elf`, so that the
 * runtime can be stored as bytes.
 *
 * Bodies are encoded once, without the jumps between them. Choosing the jumps' sizes then needs only the bodies' lengths.
 */

import * as encoded from "../../../../languages/generated/Encoded.ts";
import * as x86 from "../../../../languages/generated/Ordered.ts";
import type { BlockId } from "../../../../languages/kit/ids.ts";
import { byteString } from "../../../../languages/x86/bytes.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { Assembler } from "./assembler.ts";
import { FrameDepths } from "./frame-depths.ts";
import { encodeInstruction } from "./instructions.ts";
import { encodeJump, padTo } from "./jumps.ts";
import { Marks } from "./marks.ts";
import { relax } from "./relax.ts";

export const encode = streamingPass({
  name: "encode",
  summary: "Turns instructions into bytes, with each jump as short as it can be.",
  from: x86.Ordered,
  to: encoded.Encoded,
  start({ name, span }) {
    const [bodies, out] = [new Assembler(), new Assembler()];
    return {
      tables: encoded.Program(name, [], span),
      map: (definition) => (definition.kind === "Data" ? [definition] : encodeRoutine(definition, bodies, out)),
    };
  },
});

const maxInstructionBytes = 15;

const tableName = (routine: string, block: BlockId): string => `${routine}.table${block}`;

function encodeEnding(out: Assembler, end: x86.Ending, routine: string, block: BlockId): void {
  switch (end.kind) {
    case "Ret":
      out.byte(0xc3);
      break;
    case "Trap":
      out.integer(0x0b0f, 2);
      break;
    case "JumpTable":
      out.modrm(0xff, 0, 4, x86.Memory(null, end.index, 8, tableName(routine, block), 0));
      break;
    // The jumps are written once their sizes are known.
    case "Jump":
    case "JumpIf":
    case "FallThrough":
      break;
    default:
      end satisfies never;
  }
}

/** Gives the blocks' offsets in `out`, and then the end. */
function encodeBodies(
  { name, blocks }: x86.FramedRoutine,
  out: Assembler,
  marks: Marks,
  depths: FrameDepths,
): number[] {
  const starts = [0];
  for (let number = 0; number < blocks.length; number++) {
    const { body, end } = blocks[number];
    out.reserve(maxInstructionBytes * (body.length + 1));
    for (const instruction of body) {
      marks.note(out.length, instruction);
      encodeInstruction(out, instruction);
      depths.note(number, out.length - starts[number], instruction);
    }
    encodeEnding(out, end, name, number);
    starts.push(out.length);
  }
  return starts;
}

/** A routine's code, and a block of data for each of its jump tables. */
function encodeRoutine(routine: x86.FramedRoutine, bodies: Assembler, out: Assembler): encoded.Definition[] {
  const { name, spills, blocks, span } = routine;
  const [marks, depths] = [new Marks(), new FrameDepths(blocks)];
  bodies.reset();
  const bodyStarts = encodeBodies(routine, bodies, marks, depths);
  const { align, starts, jumpBytes } = relax(blocks, bodyStarts);

  const definitions: encoded.Definition[] = [];
  const references: encoded.Reference[] = [];
  let mark = 0;
  out.reset();
  out.reserve(starts[blocks.length]);
  for (let number = 0; number < blocks.length; number++) {
    const { end } = blocks[number];
    const bodyEnd = bodyStarts[number + 1];
    const shift = starts[number] - bodyStarts[number];
    padTo(out, starts[number]);
    for (let offset = bodyStarts[number]; offset < bodyEnd; offset++) out.byte(bodies.bytes[offset]);
    while (mark < marks.offsets.length && marks.offsets[mark] < bodyEnd) marks.offsets[mark++] += shift;
    while (references.length < bodies.references.length && bodies.references[references.length].offset < bodyEnd) {
      const { offset, symbol, relative } = bodies.references[references.length];
      references.push(encoded.Reference(offset + shift, symbol, relative, 0));
    }
    if (end.kind === "Jump" || end.kind === "JumpIf") encodeJump(out, end, jumpBytes[number], starts[end.target]);
    else if (end.kind === "JumpTable") {
      const entries = end.targets.map((target, index) => encoded.Relocation(8 * index, name, starts[target], end.span));
      definitions.push(encoded.Data(tableName(name, number), 8 * entries.length, 8, "", entries, end.span));
    }
  }
  const bytes = byteString(out.bytes.subarray(0, out.length));
  const [{ offsets, spans, variables }, frame] = [marks, depths.frame(starts)];
  definitions.push(encoded.Code(name, align, spills, bytes, references, offsets, spans, variables, frame, span));
  return definitions;
}
