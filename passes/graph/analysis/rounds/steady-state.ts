/**
 * A loop as it most likely behaves once its first round is over: its checks pass, its strings are not shared, and its
 * stores leave alone the pointers and lengths that it loads. The analysis starts by hoping for all that, and gives up
 * each hope that no test before the remaining rounds could confirm.
 */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { isSameCell, locate, mayOverlap } from "../aliasing.ts";
import { signalsReal } from "../effects.ts";
import type { LoopAnalysis } from "../loop-analysis.ts";
import { isCall, type SimpleLoop } from "../simple-loops.ts";
import { Evolution, type Site } from "./evolution.ts";
import { likelyWay } from "./likely-way.ts";
import { Paths } from "./paths.ts";
import { type Trip, testFor, tripOf } from "./trip.ts";

export interface SteadyState {
  readonly routine: ssa.Routine;
  readonly analysis: LoopAnalysis;
  readonly loop: SimpleLoop;
  readonly paths: Paths;
  readonly evolution: Evolution;
  readonly trip: Trip | undefined;
  /** The loads whose values are known without them: invariant, or left by the loop's own store. */
  readonly foreseen: readonly Site[];
}

export function steadyStateOf(routine: ssa.Routine, analysis: LoopAnalysis, loop: SimpleLoop): SteadyState {
  const ways = new Map<BlockId, BlockId>();
  const distrusted = new Set<RegisterId>();
  for (const block of loop.blocks) {
    const way = likelyWay(routine, analysis, loop, block);
    if (way !== undefined) ways.set(block, way);
  }
  for (;;) {
    const paths = new Paths(loop, analysis.flow, new Map(ways));
    const calls = paths.blocks.some((block) =>
      routine.blocks[block].body.some((node) => isCall(node) && !signalsReal(node)),
    );
    const isTrusted = (load: ssa.Load): boolean =>
      !calls && !distrusted.has(load.to) && load.cell !== "f80" && !analysis.memory().changesUnseen(load, loop.header);
    const evolution = new Evolution(routine, analysis.definitions, loop, paths, isTrusted);
    const foreseen = evolution.sites.filter(
      ({ original }) =>
        original.kind === "Load" && (evolution.inVariables.has(original) || evolution.isInvariant(original.to)),
    );
    const state = {
      routine,
      analysis,
      loop,
      paths,
      evolution,
      foreseen,
      trip: tripOf(routine, loop, paths, evolution),
    };

    const hopes = ways.size - distrusted.size;
    for (const block of paths.blocks) if (ways.has(block) && !isTestable(state, block)) ways.delete(block);
    for (const site of foreseen)
      if (site.access.kind === "Load" && !isConfirmable(state, site)) distrusted.add(site.access.to);
    if (hopes === ways.size - distrusted.size) return state;
  }
}

/** A test on invariants is the same in all rounds. One on an induction variable holds if it does at both ends. */
function isTestable({ routine, loop, paths, evolution, trip }: SteadyState, block: BlockId): boolean {
  const { end } = routine.blocks[block];
  if (end.kind !== "Branch") return false;
  const { relation, left, right } = testFor(end, paths.ways.get(block) ?? end.whenTrue, evolution);
  const [step, otherStep] = [evolution.stepOf(left), evolution.stepOf(right)];
  if (step === undefined || otherStep === undefined) return false;
  if (step === 0 && otherStep === 0) return true;
  if (!trip || (loop.holds(end.whenTrue) && loop.holds(end.whenFalse))) return false;
  return relation === "eq" ? step === otherStep : relation !== "ne" && otherStep === 0;
}

/** The guard must be able to load the cell, and to tell where each store that might reach it goes. */
function isConfirmable(state: SteadyState, load: Site): boolean {
  const { analysis, paths, evolution, trip } = state;
  const { access, original } = load;
  const same = evolution.sites.filter((site) => isSameCell(site.access, access));
  const isAlwaysThere = original.kind === "Load" && analysis.memory().isValid(original);
  if (!isAlwaysThere && !paths.passesSome(same.map(({ block }) => block))) return false;
  return storesNear(state, load).every((store) => {
    const step = evolution.stepOf(store.access.address);
    return step === 0 ? store.access.address !== access.address : step !== undefined && trip !== undefined;
  });
}

/** The stores that may change what a foreseen load reads, other than those that it is known to read from. */
export function storesNear({ analysis, evolution }: SteadyState, load: Site): Site[] {
  const loaded = locate(load.access, analysis.definitions);
  return evolution.sites.filter(
    (site) =>
      site.access.kind === "Store" &&
      !(evolution.inVariables.has(load.original) && isSameCell(site.original, load.original)) &&
      mayOverlap(locate(site.access, analysis.definitions), loaded),
  );
}
