/** Where endings lead. */

import { reportsError } from "../facts/raising.ts";
import type { Block, Condition, Ending } from "../generated/AnyX86.ts";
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
export const isCold = ({ body, end }: Block): boolean =>
  end.kind === "Trap" ||
  body.some((node) => node.kind === "Call" && node.target.kind === "SymbolAddress" && reportsError(node.target.name));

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
