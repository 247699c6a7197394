/**
 * b0: receive n; if n < 2 goto b2       b0: receive m; if m < 2 goto b3
 * b1: ... invoke F ...              =>  b1: n := m; ... invoke F ...
 * b2: return                            b2: return
 *                                       b3: return
 *
 * An early exit is a short way through a routine that makes no call, such as the base case of a recursion. It gets its
 * own copy of the return and its own registers for the parameters, so it shares no live range with the code that calls.
 * This comes before `allocate-registers`, which can then keep callee-saved registers out of it, and `lay-out-frames`
 * then leaves it without a frame. It is only an optimisation, so -O0 skips it.
 */

import * as x86 from "../../../languages/generated/ExitsSeparated.ts";
import { Selected } from "../../../languages/generated/Selected.ts";
import { table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { reachedFrom, retarget, successorsOf } from "../../../languages/x86/control.ts";
import { isCall, replaceVirtuals, visitRegisters } from "../../../languages/x86/operands.ts";
import { streamingPass } from "../../driver/pass.ts";
import { placesIn } from "./arrange.ts";

export const separateEarlyExits = streamingPass({
  name: "separate-early-exits",
  summary: "Gives a short way out that makes no call its own return and its own registers for the parameters.",
  from: Selected,
  to: x86.ExitsSeparated,
  start: ({ name, span }) => ({
    tables: x86.Program(name, [], span),
    map: (definition) => [definition.kind === "Data" ? definition : separate(definition)],
  }),
});

/** How many blocks an early exit may pass before its return, and how many instructions that return may take. */
const maxEarlyBlocks = 4;
const maxReturnLength = 6;

const makesCall = ({ body }: x86.Block): boolean => body.some(isCall);

/** One block that does what this one and those after it do, if that is to return soon without a call. */
function shortReturn(blocks: readonly x86.Block[], number: BlockId, room: number): x86.Block | null {
  const block = blocks[number];
  const { body, end, span } = block;
  if (body.length >= room || makesCall(block)) return null;
  if (end.kind === "Return") return block;
  const rest = end.kind === "Jump" ? shortReturn(blocks, end.target, room - body.length - 1) : null;
  return rest && x86.Block(0, [...body, ...rest.body], rest.end, span);
}

function separate(routine: x86.Routine): x86.Routine {
  const original = routine.blocks;
  if (makesCall(original[0]) || !original.some((block) => block.end.kind !== "Trap" && makesCall(block)))
    return routine;
  const successors = original.map(({ end }, number) => successorsOf(end, number));
  const edgesInto = table(original.length, 0);
  for (const targets of successors) for (const target of targets) edgesInto[target]++;
  const returnAt = (number: BlockId): x86.Block | null => shortReturn(original, number, maxReturnLength);

  // The parameters change registers on leaving the early blocks, so nothing else may lead to where those go.
  const isEarly = (number: BlockId, room: number): boolean =>
    room > 0 &&
    successors[number].length <= 2 &&
    !makesCall(original[number]) &&
    successors[number].every((next) => edgesInto[next] === 1 || returnAt(next) !== null) &&
    successors[number].some((next) => returnAt(next) !== null || isEarly(next, room - 1));
  if (!isEarly(0, maxEarlyBlocks)) return routine;

  const blocks = [...original];
  const early: BlockId[] = [];
  const firstLate: BlockId[] = [];
  const copyReturns = (number: BlockId, room: number): void => {
    const end = retarget(original[number].end, (next) => {
      const ownReturn = returnAt(next);
      if (ownReturn !== null) {
        early.push(blocks.length);
        return blocks.push(ownReturn) - 1;
      }
      if (isEarly(next, room - 1)) copyReturns(next, room - 1);
      else firstLate.push(next);
      return next;
    });
    early.push(number);
    blocks[number] = { ...original[number], end };
  };
  copyReturns(0, maxEarlyBlocks);
  renameParameters(blocks, early, firstLate);
  return { ...routine, blocks: withoutUnreachable(blocks) };
}

/** Gives the parameters new registers in the early blocks, and copies them to the old ones where those are left. */
function renameParameters(blocks: x86.Block[], early: readonly BlockId[], firstLate: readonly BlockId[]): void {
  const receive = blocks[0].body.at(0);
  if (receive?.kind !== "Receive") return;
  const parameters = receive.parameters.filter((parameter) => parameter.kind === "Virtual");
  const firstFree = countVirtuals(blocks);
  const renamed = new Map(parameters.map((old, index) => [old.number, { ...old, number: firstFree + index }]));
  const rename = (register: x86.Virtual): x86.Virtual => renamed.get(register.number) ?? register;
  for (const number of early) blocks[number] = replaceVirtuals(blocks[number], rename);
  const copies = parameters.map((old) => x86.Move(old.type, old, rename(old), receive.span));
  for (const number of firstLate) blocks[number] = { ...blocks[number], body: [...copies, ...blocks[number].body] };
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

/** A return that only early blocks led to is left behind by its copies. */
function withoutUnreachable(blocks: readonly x86.Block[]): x86.Block[] {
  const isReached = reachedFrom(blocks, (_, number) => number === 0);
  const reached = [...blocks.keys()].filter((number) => isReached[number]);
  const places = placesIn(reached, blocks.length);
  return reached.map((number) => ({ ...blocks[number], end: retarget(blocks[number].end, (next) => places[next]) }));
}
