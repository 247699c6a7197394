/** Machine code back into instructions, so that it can be printed and run on any host. */

import * as x86 from "../../../generated/AnyX86.ts";
import { origin } from "../../../kit/node.ts";
import { retarget } from "../../control.ts";
import { conditionOf, integerInstruction, realInstruction } from "./opcodes.ts";
import { packedInstruction } from "./packed.ts";
import { Reader } from "./reader.ts";
import { x87Instruction } from "./x87.ts";

type FindData = (name: string) => x86.Data | undefined;

/** An instruction, or an ending whose targets are offsets, or with neither a no-op. */
export interface Decoded {
  readonly offset: number;
  readonly length: number;
  readonly instruction: x86.Instruction | null;
  readonly ending: x86.Ending | null;
  readonly span: number;
  readonly variable: string;
}

export function decode(code: x86.Code, findData: FindData): Decoded[] {
  const r = new Reader(code);
  const decoded: Decoded[] = [];
  let mark = -1;
  while (r.offset < code.bytes.length) {
    const { offset } = r;
    while (code.marks[mark + 1] <= offset) mark++;
    const span = code.spans[mark] ?? code.span;
    origin.span = span;
    const opcode = r.opcode();
    const isNop = opcode === 0x90 || opcode === 0x0f1f;
    if (opcode === 0x0f1f) r.modrm();
    const ending = isNop ? null : endingOf(r, opcode, code, findData);
    const instruction =
      isNop || ending
        ? null
        : (packedInstruction(r, opcode) ??
          realInstruction(r, opcode) ??
          x87Instruction(r, opcode) ??
          integerInstruction(r, opcode));
    decoded.push({
      offset,
      length: r.offset - offset,
      instruction,
      ending,
      span,
      variable: code.variables[mark] ?? "",
    });
  }
  return decoded;
}

function endingOf(r: Reader, opcode: number, code: x86.Code, findData: FindData): x86.Ending | null {
  const destination = (size: number): number => r.signed(size) + r.offset;
  if (opcode === 0xc3) return x86.Ret(null);
  if (opcode === 0x0f0b) return x86.Trap();
  if (opcode === 0xeb || opcode === 0xe9) return x86.Jump(destination(opcode === 0xeb ? 1 : 4));
  if (opcode >> 4 === 0x7 || opcode >> 4 === 0x0f8)
    return x86.JumpIf(conditionOf(r, opcode), destination(opcode > 0xff ? 4 : 1));
  if (opcode !== 0xff || ((code.bytes.charCodeAt(r.offset) >> 3) & 7) !== 4) return null;
  const { rm } = r.modrm();
  const isPlain = rm.kind === "Memory" && rm.base === null && rm.scale === 8 && rm.offset === 0;
  const table = isPlain && rm.symbol !== null ? findData(rm.symbol) : undefined;
  const isTable = table?.pointers.every(({ offset, symbol }, index) => offset === 8 * index && symbol === code.name);
  if (!isPlain || !table || !isTable || rm.index === null)
    return r.fail("a jump through something that is not its table");
  // Decoded code has no blocks: a target is an offset into it.
  const targets = table.pointers.map(({ addend }): number => addend);
  return x86.JumpTable(rm.index, targets);
}

/** The routine that the code spells. A block starts after each ending and at each target. */
export function decodeRoutine(code: x86.Code, findData: FindData): x86.FramedRoutine {
  const decoded = decode(code, findData);
  const targets = new Set<number>();
  for (const { ending } of decoded) {
    if (ending?.kind === "JumpTable") for (const target of ending.targets) targets.add(target);
    else if (ending?.kind === "Jump" || ending?.kind === "JumpIf") targets.add(ending.target);
  }
  const blockAt = new Map<number, number>([[0, 0]]);
  const blocks: x86.Block[] = [];
  let body: x86.Instruction[] = [];
  for (const { offset, length, instruction, ending } of decoded) {
    if (instruction) body.push(instruction);
    if (!ending && !targets.has(offset + length)) continue;
    blockAt.set(offset + length, blocks.push(x86.Block(0, body, ending ?? x86.FallThrough())));
    body = [];
  }
  // A jump into the middle of an instruction leads to no block, which the interpreter reports if it is taken.
  const linked = blocks.map((block) => ({ ...block, end: retarget(block.end, (offset) => blockAt.get(offset) ?? -1) }));
  return x86.FramedRoutine(code.name, code.spills, linked, code.span);
}
