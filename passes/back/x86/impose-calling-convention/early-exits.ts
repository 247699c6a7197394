/**
 * Keeps a routine's quick way out, such as the base case of a recursion, apart from the blocks that make calls. The
 * quick blocks get their own names for the parameters and their own return. They then need no callee-saved register,
 * and `lay-out-frames` can leave them without a frame.
 */

import * as x86 from "../../../../languages/generated/Selected.ts";
import { table } from "../../../../languages/graph/tables.ts";
import { reachedFrom, retarget, successorsOf } from "../../../../languages/x86/control.ts";
import { replaceVirtuals, visitRegisters } from "../../../../languages/x86/operands.ts";
import { placesIn } from "../arrange.ts";

/** How many blocks a quick way may pass before its return, and how many instructions that return may take. */
const maxQuickBlocks = 4;
const maxReturnLength = 6;

const makesCall = ({ body }: x86.Block): boolean => body.some(({ kind }) => kind === "Invoke");

/** One block that does what this one and those after it do, if that is to return soon without a call. */
function shortReturn(blocks: readonly x86.Block[], number: number, room: number): x86.Block | null {
  const block = blocks[number];
  const { body, end, span } = block;
  if (body.length >= room || makesCall(block)) return null;
  if (end.kind === "Return") return block;
  const rest = end.kind === "Jump" ? shortReturn(blocks, end.target, room - body.length - 1) : null;
  return rest && x86.Block(0, [...body, ...rest.body], rest.end, span);
}

export function separateEarlyExits(original: readonly x86.Block[]): readonly x86.Block[] {
  if (makesCall(original[0]) || !original.some((block) => block.end.kind !== "Trap" && makesCall(block)))
    return original;
  const successors = original.map(({ end }, number) => successorsOf(end, number));
  const waysIn = table(original.length, 0);
  for (const targets of successors) for (const target of targets) waysIn[target]++;
  const returnAt = (number: number): x86.Block | null => shortReturn(original, number, maxReturnLength);

  // The parameters change names on leaving the quick blocks, so nothing else may lead to where those go.
  const isQuick = (number: number, room: number): boolean =>
    room > 0 &&
    successors[number].length <= 2 &&
    !makesCall(original[number]) &&
    successors[number].every((next) => waysIn[next] === 1 || returnAt(next) !== null) &&
    successors[number].some((next) => returnAt(next) !== null || isQuick(next, room - 1));
  if (!isQuick(0, maxQuickBlocks)) return original;

  const blocks = [...original];
  const quick: number[] = [];
  const firstSlow: number[] = [];
  const separate = (number: number, room: number): void => {
    const end = retarget(original[number].end, (next) => {
      const ownReturn = returnAt(next);
      if (ownReturn !== null) {
        quick.push(blocks.length);
        return blocks.push(ownReturn) - 1;
      }
      if (isQuick(next, room - 1)) separate(next, room - 1);
      else firstSlow.push(next);
      return next;
    });
    quick.push(number);
    blocks[number] = { ...original[number], end };
  };
  separate(0, maxQuickBlocks);
  return withoutUnreachable(renameParameters(blocks, quick, firstSlow));
}

function withoutUnreachable(blocks: readonly x86.Block[]): x86.Block[] {
  const isReached = reachedFrom(blocks, (_, number) => number === 0);
  const kept = [...blocks.keys()].filter((number) => isReached[number]);
  const places = placesIn(kept, blocks.length);
  return kept.map((number) => ({ ...blocks[number], end: retarget(blocks[number].end, (next) => places[next]) }));
}

function renameParameters(blocks: x86.Block[], quick: readonly number[], firstSlow: readonly number[]): x86.Block[] {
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
