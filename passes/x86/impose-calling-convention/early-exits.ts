/**
 * Keeps a routine's quick way out, such as the base case of a recursion, apart from the blocks that make calls. The
 * quick blocks get their own names for the parameters and their own return. They then need no callee-saved register,
 * and `lay-out-frames` can leave them without a frame.
 */
import * as x86 from "../../../languages/generated/Selected.ts";
import { reachedFrom, retarget, successorsOf } from "../../../languages/x86/control.ts";
import { replaceVirtuals, visitRegisters } from "../../../languages/x86/operands.ts";

const maxQuickBlocks = 12;
const maxCopiedInstructions = 4;

const makesCall = ({ body }: x86.Block): boolean => body.some(({ kind }) => kind === "Invoke");

const isShortReturn = (block: x86.Block): boolean =>
  block.end.kind === "Return" && block.body.length <= maxCopiedInstructions && !makesCall(block);

export function separateEarlyExits(original: readonly x86.Block[]): readonly x86.Block[] {
  if (makesCall(original[0])) return original;
  const isSlow = reachedFrom(original, makesCall);
  const quick = [...original.keys()].filter((number) => !isSlow[number]);
  const hasReturningCall = original.some(({ end }, number) => isSlow[number] && end.kind === "Return");
  if (!hasReturningCall || quick.length > maxQuickBlocks) return original;

  const blocks = [...original];
  for (const number of [...quick]) {
    const end = retarget(blocks[number].end, (target) => {
      if (!isSlow[target] || !isShortReturn(blocks[target])) return target;
      quick.push(blocks.length);
      return blocks.push(blocks[target]) - 1;
    });
    blocks[number] = { ...blocks[number], end };
  }
  if (!quick.some((number) => blocks[number].end.kind === "Return")) return original;

  // The parameters change names at the start of each first slow block, which only quick blocks may therefore reach.
  const leadsTo = (number: number): readonly number[] => successorsOf(blocks[number].end, number);
  const firstSlow = new Set(quick.flatMap(leadsTo).filter((number) => isSlow[number]));
  const rejoins = original.some((_, number) => isSlow[number] && leadsTo(number).some((next) => firstSlow.has(next)));
  return rejoins ? blocks : renameParameters(blocks, quick, firstSlow);
}

function renameParameters(blocks: x86.Block[], quick: readonly number[], firstSlow: Set<number>): x86.Block[] {
  const receive = blocks[0].body.at(0);
  if (receive?.kind !== "Receive") return blocks;
  const parameters = receive.parameters.filter((parameter) => parameter.kind === "Virtual");
  const firstFree = countVirtuals(blocks);
  const renamed = new Map(parameters.map((old, index) => [old.number, { ...old, number: firstFree + index }]));
  const rename = (register: x86.Virtual): x86.Virtual => renamed.get(register.number) ?? register;
  for (const number of quick) blocks[number] = replaceVirtuals(blocks[number], rename);
  const copies = parameters.map((old) => x86.Move(old.type, old, rename(old), receive.span));
  for (const number of firstSlow) blocks[number] = { ...blocks[number], body: [...copies, ...blocks[number].body] };
  return blocks;
}

function countVirtuals(blocks: readonly x86.Block[]): number {
  const counter = {
    count: 0,
    visit(register: x86.Register): void {
      if (register.kind === "Virtual") this.count = Math.max(this.count, register.number + 1);
    },
  };
  for (const { body, end } of blocks) {
    for (const instruction of body) visitRegisters(instruction, counter);
    visitRegisters(end, counter);
  }
  return counter.count;
}
