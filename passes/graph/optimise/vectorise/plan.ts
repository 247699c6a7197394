/** Decides whether a loop has the shape of one that can be vectorised, and says what its round does. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isVectorInstruction, vectorBytes } from "../../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { isSameCell } from "../../analysis/aliasing.ts";
import { isCold, mayFault, signalsReal } from "../../analysis/effects.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";
import type { SteadyState } from "../../analysis/rounds/steady-state.ts";
import { isCall } from "../../analysis/simple-loops.ts";
import { type Accesses, accessesOf, isStore, sizeOf } from "./accesses.ts";
import type { Hope, Hopes } from "./hopes.ts";
import { giveUp } from "./obstacle.ts";
import { dependenceOn, type Reduction, reductionOf } from "./reductions.ts";
import { Round } from "./round.ts";
import { both, type Condition, type Term } from "./terms.ts";

interface Stored {
  readonly site: Site<ssa.Store>;
  readonly value: Term;
}

export interface Plan {
  readonly accesses: Accesses;
  /** How many rounds to do at once. */
  readonly rounds: number;
  /** The instructions in one round of the old loop, once it is steady. */
  readonly scalarCost: number;
  readonly passes: Condition | true;
  readonly hopes: readonly Hope[];
  readonly stores: readonly Stored[];
  readonly fixedStores: readonly Stored[];
  /** The stores of a reduction's result, which need be done only once. */
  readonly resultStores: readonly { readonly site: Site<ssa.Store>; readonly register: RegisterId }[];
  readonly counters: readonly { readonly register: RegisterId; readonly step: number }[];
  readonly reductions: readonly Reduction[];
  /** Variables that each round sets afresh. */
  readonly leftovers: readonly { readonly register: RegisterId; readonly value: Term }[];
}

/** A round this short is done twice over, since the loop's own instructions would otherwise be much of it. */
const shortRound = 12;

export function planFor(state: SteadyState, hopes: Hopes): Plan {
  const { routine, loop, paths, evolution, trip } = state;
  const hot = hotBlocksOf(state);
  if (!trip) return giveUp("its number of rounds is not known when it starts");
  checkInstructions(state, hot);
  const accesses = accessesOf(state, ({ block }) => hot.includes(block));
  const scalarCost = hot.reduce((sum: number, block) => sum + costOf(state, routine.blocks[block]), 0);
  const narrowest = Math.min(4, ...accesses.streams.map(sizeOf));
  const isDoubled = scalarCost <= shortRound && accesses.streams.every((site) => sizeOf(site) === 4);
  const rounds = (vectorBytes / narrowest) * (isDoubled ? 2 : 1);
  if (loop.maxRounds < 2 * rounds) giveUp("it has too few rounds");

  const round = new Round(state, hopes);
  const checks = round.passes();
  const carried = [...evolution.carried].map(([register, { next, increment }]) => ({
    register,
    next,
    step: increment?.step,
  }));
  const counters = carried.flatMap(({ register, step }) => (step === undefined ? [] : [{ register, step }]));
  const reductions: Reduction[] = [];
  const leftovers: Plan["leftovers"][number][] = [];
  for (const { register, next } of carried) {
    const variable = round.termOf(register);
    if (variable.kind !== "carried") continue;
    const value = round.termOf(next);
    if (dependenceOn(register)(value)) reductions.push(reductionOf(variable, nameIn(state, register), value));
    else leftovers.push({ register, value });
  }

  // Stores to one element in the arms of a branch are one store, of a choice.
  const startOf = (block: BlockId): BlockId =>
    paths.blocks
      .slice(0, paths.blocks.indexOf(block) + 1)
      .filter((other) => paths.isUnavoidable(other))
      .at(-1) ?? block;
  const streamed = accesses.streams.filter(isStore);
  const stores = streamed.flatMap((site) => {
    const together = streamed.filter(
      (other) => isSameCell(other.access, site.access) && startOf(other.block) === startOf(site.block),
    );
    return together[0] === site ? [{ site, value: round.storedBy(together, startOf(site.block)) }] : [];
  });
  const fixed = accesses.fixedStores.map((site) => ({ site, value: round.termOf(site.access.value) }));
  // Only now has every element been met.
  const passes = both(checks, hopes.ofElements());
  const resultStores = accesses.fixedStores.flatMap((site) => {
    const isResult = ({ variable }: Reduction): boolean =>
      evolution.canonical(evolution.carried.get(variable.register)?.next ?? variable.register) === site.access.value;
    const isOnly = accesses.fixedStores.every((other) => other === site || !isSameCell(other.access, site.access));
    const reduction = passes === true && isOnly ? reductions.find(isResult) : undefined;
    return reduction ? [{ site, register: reduction.variable.register }] : [];
  });
  const fixedStores = fixed.filter(({ site }) => !resultStores.some((result) => result.site === site));

  if (stores.length + reductions.length === 0) giveUp("it neither stores to an array nor sums one up");
  return {
    accesses,
    rounds,
    scalarCost,
    passes,
    hopes: hopes.invariants,
    stores,
    fixedStores,
    resultStores,
    counters,
    reductions,
    leftovers,
  };
}

export function nameIn({ routine, analysis }: SteadyState, register: RegisterId): string {
  const load = analysis.definitions[register];
  const address = load?.kind === "Load" ? analysis.definitions[load.address] : undefined;
  return routine.registerNames[register] || (address?.kind === "SymbolAddress" ? address.name : "a value");
}

/** Those that a round can pass without meeting an error. */
function hotBlocksOf({ routine, loop, paths }: SteadyState): BlockId[] {
  const reached = new Set([loop.header]);
  for (const block of paths.blocks) {
    if (!reached.has(block) || isCold(routine.blocks[block])) reached.delete(block);
    else for (const next of paths.successorsOf(block)) reached.add(next);
  }
  return paths.blocks.filter((block) => reached.has(block));
}

function checkInstructions({ routine, analysis, loop, paths, trip }: SteadyState, hot: readonly BlockId[]): void {
  const { blocks } = routine;
  for (const block of paths.blocks) {
    for (const node of blocks[block].body) {
      if (isCall(node) && !signalsReal(node))
        giveUp(node.kind === "Call" ? `it calls ${node.name}` : "it makes a call");
      if (isVectorInstruction(node)) giveUp("it has vectors already");
      if (hot.includes(block) && node.kind === "Binary" && mayFault(node, analysis.definitions))
        giveUp("it divides integers");
    }
  }
  if (!hot.includes(loop.latch)) giveUp("each round meets an error");
  for (const block of hot) {
    if (blocks[block].end.kind === "Switch") giveUp("it has a case statement");
    const isExit = (next: BlockId): boolean => !loop.holds(next) && !isCold(blocks[next]);
    if (block !== trip?.block && !paths.ways.has(block) && analysis.flow.successors[block].some(isExit))
      giveUp("it may end early");
    const goesOn = paths.successorsOf(block).some((next) => hot.includes(next));
    if (block !== loop.latch && !goesOn) giveUp("a way through it always meets an error");
  }
}

function costOf({ evolution }: SteadyState, { body, end }: ssa.Block): number {
  const isWork = (node: ssa.Instruction): boolean =>
    node.kind === "Store" ||
    (node.kind !== "Phi" && "to" in node && node.to !== null && evolution.stepOf(node.to) === undefined);
  return (
    body.filter(isWork).length +
    (end.kind === "Branch" && !(evolution.isInvariant(end.left) && evolution.isInvariant(end.right)) ? 1 : 0)
  );
}
