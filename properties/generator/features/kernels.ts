/** Counted loops over arrays: by themselves, over arrays that overlap, and with a fault part of the way through. */
import type { Feature } from "../feature.ts";
import { faults } from "../kernels/faults.ts";
import { Kernel, type Variety } from "../kernels/kernel.ts";
import { loopOf } from "../kernels/loop.ts";
import type { Scope } from "../scope.ts";
import type { Lines } from "../text.ts";

/** A kernel counts as this many statements of a program, and as this many of a run. */
const [room, work] = [4, 200];

function kernel(scope: Scope, variety: Variety): Lines | undefined {
  const { draft, here } = scope;
  if (!scope.canNest || here.effects !== "any" || here.repeats > 1) return undefined;
  draft.room -= room;
  draft.work += work;
  const made = new Kernel(scope, { ...variety, isTextbook: !variety.fault && scope.dice.percent(40) });
  return made.around(loopOf(made));
}

export const arrayLoops: Feature = { name: "array-loops", statements: [(scope) => kernel(scope, {})] };

export const overlaps: Feature = { name: "overlaps", statements: [(scope) => kernel(scope, { overlaps: true })] };

export const loopFaults: Feature = {
  name: "loop-faults",
  statements: [(scope) => kernel(scope, { fault: scope.dice.pick(faults) })],
};
