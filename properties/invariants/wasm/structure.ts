/** Validates `merge-loop-entries` and `recover-structure` by walking the graphs before and after side by side. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { Reducible } from "../../../languages/generated/Reducible.ts";
import type { Softened } from "../../../languages/generated/Softened.ts";
import type { Structured } from "../../../languages/generated/Structured.ts";
import { isReducible } from "../../../languages/graph/check/reducible.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { inEachPair } from "../../../languages/wasm/check/checking.ts";
import { graphOfStructured } from "../../../languages/wasm/meaning/structured.ts";
import { sameCode } from "../same-code.ts";

interface Point {
  readonly block: number;
  readonly index: number;
}

type Step = Point & { readonly node: graph.Instruction | graph.Ending };

/**
 * The next thing that a routine does from a point on, past jumps, and past the setting and testing of registers from
 * `firstAdded` on, which only choose a loop's entry. Undefined if it goes round for ever doing nothing.
 */
function nextStep({ blocks }: graph.Routine, from: Point, firstAdded: number): Step | undefined {
  const choices = new Map<number, number>();
  let { block, index } = from;
  for (let jumps = 0; jumps <= 2 * blocks.length; ) {
    const node = blocks[block].body.at(index) ?? blocks[block].end;
    if (node.kind === "Int" && node.to >= firstAdded) {
      choices.set(node.to, Number(node.value));
      index++;
      continue;
    }
    const chosen = node.kind === "Switch" && node.targets[choices.get(node.index) ?? -1];
    const onlyWay =
      node.kind === "Jump" ? node.target : node.kind === "Branch" && node.whenTrue === node.whenFalse && node.whenTrue;
    const target = typeof chosen === "number" ? chosen : onlyWay;
    if (target === false) return { block, index, node };
    [block, index, jumps] = [target, 0, jumps + 1];
  }
  return undefined;
}

function after({ block, index, node }: Step): Point[] {
  if (node.kind === "Return" || node.kind === "Unreachable") return [];
  if (node.kind !== "Branch" && node.kind !== "Switch") return [{ block, index: index + 1 }];
  const targets = node.kind === "Switch" ? node.targets : [node.whenTrue, node.whenFalse];
  return targets.map((target) => ({ block: target, index: 0 }));
}

const withoutTargets = (node: Step["node"]): object =>
  node.kind === "Branch"
    ? { ...node, whenTrue: 0, whenFalse: 0 }
    : node.kind === "Switch"
      ? { ...node, targets: node.targets.length }
      : node;

function firstDeparture(original: graph.Routine, changed: graph.Routine): string | undefined {
  const registers = original.registerTypes.length;
  const start = { block: 0, index: 0 };
  const pending: [Point, Point][] = [[start, start]];
  const seen = new Set<string>();
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [wanted, found] = [nextStep(original, pair[0], registers), nextStep(changed, pair[1], registers)];
    if (!wanted && !found) continue;
    if (!wanted || !found || !sameCode(withoutTargets(wanted.node), withoutTargets(found.node)))
      return `departs from its graph at block ${(wanted ?? pair[0]).block}`;
    const key = `${wanted.block} ${wanted.index} ${found.block} ${found.index}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const others = after(found);
    for (const [way, point] of after(wanted).entries()) pending.push([point, others[way]]);
  }
  return undefined;
}

export const pathsAreKept: Invariant<Reducible, Structured> = {
  name: "paths-are-kept",
  summary: "Every branch is inside its label, and every path runs the same instructions as it did in the graph.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, routine) =>
      original.kind === "Routine" && routine.kind === "Routine"
        ? firstDeparture(original, graphOfStructured(routine))
        : undefined,
    ),
};

export const dispatchKeepsPaths: Invariant<Softened, Reducible> = {
  name: "dispatch-keeps-paths",
  summary:
    "But for setting and testing the registers that choose a loop's entry, every path runs the same instructions.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, routine) =>
      original.kind === "Routine" && routine.kind === "Routine" && original !== routine
        ? firstDeparture(original, routine)
        : undefined,
    ),
};

export const noNeedlessDispatch: Invariant<Softened, Reducible> = {
  name: "no-needless-dispatch",
  summary: "Only a routine with a cycle that has several entries gets a register to choose among them.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, routine) => {
      if (original.kind !== "Routine" || routine.kind !== "Routine") return undefined;
      const hasMore = routine.registerTypes.length > original.registerTypes.length;
      return hasMore && isReducible(original) ? "has a new register, though its loops are all natural" : undefined;
    }),
};
