/** Where endings lead. */

import { reportsError } from "../facts/raising.ts";
import { threadBlock } from "../facts/runtime.ts";
import type { Block, Condition, Ending } from "../generated/AnyX86.ts";
import { table } from "../graph/tables.ts";
import type { BlockId } from "../kit/ids.ts";

const nowhere: readonly BlockId[] = [];

/** The blocks that may run after the one numbered `block`. */
export function successorsOf(end: Ending, block: BlockId): readonly BlockId[] {
  switch (end.kind) {
    case "Jump":
      return [end.target];
    case "Branch":
      return [end.whenTrue, end.whenFalse];
    case "JumpIf":
      return [block + 1, end.target];
    case "FallThrough":
      return [block + 1];
    case "JumpTable":
      return end.targets;
    case "Return":
    case "Ret":
    case "Trap":
      return nowhere;
  }
}

/** The same ending, with each block that it names replaced. */
export function retarget<E extends Ending>(end: E, replace: (target: BlockId) => BlockId): E {
  const known: Ending = end;
  switch (known.kind) {
    case "Jump":
    case "JumpIf":
      return { ...end, target: replace(known.target) };
    case "Branch":
      return { ...end, whenTrue: replace(known.whenTrue), whenFalse: replace(known.whenFalse) };
    case "JumpTable":
      return { ...end, targets: known.targets.map(replace) };
    case "FallThrough":
    case "Return":
    case "Ret":
    case "Trap":
      return end;
  }
}

/** For each block, whether it is one of those that `isStart` picks or can run after one. */
export function reachedFrom<B extends { readonly end: Ending }>(
  blocks: readonly B[],
  isStart: (block: B, number: BlockId) => boolean,
): boolean[] {
  const reached = blocks.map(isStart);
  const pending: BlockId[] = [];
  for (let block = 0; block < blocks.length; block++) if (reached[block]) pending.push(block);
  for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
    for (const next of successorsOf(blocks[block].end, block)) {
      if (!reached[next]) pending.push(next);
      reached[next] = true;
    }
  }
  return reached;
}

/** Whether a block runs only on the way to an error, or for a real that is not finite. */
const isCold = ({ body, end }: Block): boolean =>
  end.kind === "Trap" ||
  body.some((node) => node.kind === "Call" && node.target.kind === "SymbolAddress" && reportsError(node.target.name));

/** Where a block goes if it tests for a pending exception and finds one. */
function exceptionalWay({ body, end }: Block): BlockId | undefined {
  const test = body.at(-1);
  if (end.kind !== "Branch" || test?.kind !== "Compare" || test.left.kind !== "Memory") return undefined;
  const { base, index, offset } = test.left;
  if (base?.kind !== "ThreadBase" || index !== null || offset !== threadBlock.pendingException) return undefined;
  return end.condition === "ne" ? end.whenTrue : end.condition === "e" ? end.whenFalse : undefined;
}

/** For each block, whether it is cold, or is reached only from such blocks or by an exception. A loop is warm again. */
export function coldBlocksOf(blocks: readonly Block[]): boolean[] {
  const usualWays = blocks.map((block, number) => {
    const [ways, exceptional] = [successorsOf(block.end, number), exceptionalWay(block)];
    return exceptional === undefined ? ways : ways.filter((next) => next !== exceptional);
  });
  const warmWaysIn = table(blocks.length, 0);
  for (const ways of usualWays) for (const next of ways) warmWaysIn[next]++;
  const reports = blocks.map(isCold);
  const cold = blocks.map(({ end }, number) => {
    // Such as the prologue of a cold block.
    const leadsToError = end.kind === "Jump" && reports[end.target];
    return number !== 0 && (warmWaysIn[number] === 0 || reports[number] || leadsToError);
  });
  const pending = [...blocks.keys()].filter((number) => cold[number]);
  for (const number of pending) {
    for (const next of usualWays[number]) {
      if (--warmWaysIn[next] > 0 || cold[next] || next === 0) continue;
      cold[next] = true;
      pending.push(next);
    }
  }
  return cold;
}

export const opposite: Readonly<Record<Condition, Condition>> = {
  e: "ne",
  ne: "e",
  l: "ge",
  ge: "l",
  le: "g",
  g: "le",
  b: "ae",
  ae: "b",
  be: "a",
  a: "be",
};
