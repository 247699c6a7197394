/**
 * y := call Twice(x)   =>   t := x + x; y := phi(t)
 *
 * Callees come before their callers, so the pass notes each small body as it goes by, with its own calls already
 * expanded. Only a recursion is expanded twice, so growth is bounded without a call graph. It is the first optimiser, so that
 * the others see a callee's body together with its arguments.
 */

import { type InlinedCalls, inlinedCallsSymbol, ownerOfTable } from "../../../languages/data/inlined-calls.ts";
import { Inlined } from "../../../languages/generated/Inlined.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import type { BlockId, Quantity } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { callsFail, callsForError, isCold, signalsReal } from "../analysis/effects.ts";
import { flowOf } from "../analysis/flow.ts";
import { loopDepthsOf } from "../analysis/loops.ts";
import { type Callee, type Expanded, expandCalls } from "../kit/expand-calls.ts";
import { summariseInlineBodies } from "./summarise-inline-bodies.ts";

/** The largest callee, by `sizeOf`, for each kind of call. A tiny one is hardly longer than the call itself. */
const limits = { tiny: 12, anywhere: 24, inLoop: 100, requested: 300, recursive: 50 };

/** A recursion is unrolled by at most so many levels, and beyond the first only up to this size. */
const unrolling = { levels: 4, size: 400 };

/** A caller may grow by its own size and this much more. */
const allowance = 400;

/** A callee's slots stay in the caller's frame throughout, which a recursive caller pays for at every level. */
const maxSlotBytes = 128;

interface Candidate extends Callee {
  readonly size: Quantity;
  readonly isRecursive: boolean;
}

export const inline = streamingPass({
  name: "inline",
  summary: "Replaces calls of small routines with their bodies.",
  from: ssa.Ssa,
  to: Inlined,
  start({ name, span }, { library, isRuntime }, newSummaries) {
    /** Null for a routine that is not to be inlined. */
    const candidates = newSummaries<Candidate | null>();
    /** From an earlier run of this pass. A table comes just before its routine. */
    const earlierCalls = newSummaries<InlinedCalls>();
    const candidateNamed = (name: string): Candidate | null => {
      const own = candidates.get(name);
      if (own !== undefined) return own;
      const routine = library.summary(summariseInlineBodies, name);
      return routine ? asCandidate({ routine, calls: [] }, true) : null;
    };

    function expand(routine: ssa.Routine): Expanded {
      const expanded = expandSmallCalls({ routine, calls: earlierCalls.get(routine.name) ?? [] }, candidateNamed);
      const candidate = asCandidate(expanded, isRuntime);
      candidates.set(routine.name, candidate);
      return candidate?.isRecursive ? unrollRecursion(candidate, candidateNamed) : expanded;
    }

    function map(definition: ssa.Definition): ssa.Definition[] {
      if (definition.kind === "Routine") return withTable(expand(definition));
      const owner = ownerOfTable(definition);
      if (owner === undefined) return [definition];
      earlierCalls.set(owner, definition.pointers);
      return [];
    }

    return { tables: ssa.Program(name, [], span), map };
  },
});

/** The table lets a backtrace name the routines that are no longer called. */
const withTable = ({ routine, calls }: Expanded): ssa.Definition[] =>
  calls.length === 0
    ? [routine]
    : [ssa.Data(inlinedCallsSymbol(routine.name), 8 * calls.length, 8, "", calls, routine.span), routine];

function expandSmallCalls(caller: Expanded, candidateNamed: (name: string) => Candidate | null): Expanded {
  const { routine } = caller;
  let room: number | undefined;
  let depth: readonly number[] | undefined;
  const isInLoop = (block: BlockId): boolean => {
    depth ??= loopDepthsOf(flowOf(routine.blocks));
    return depth[block] > 0;
  };
  return expandCalls(caller, (call, block) => {
    const callee = candidateNamed(call.name);
    if (callee === null || callee.isRecursive) return null;
    if (callee.size <= limits.tiny) return callee;
    room ??= sizeOf(routine) + allowance;
    if (isCold(routine.blocks[block]) || !pays(callee, room, () => isInLoop(block))) return null;
    room -= callee.size;
    return callee;
  });
}

function pays({ routine, size }: Candidate, room: number, isInLoop: () => boolean): boolean {
  // Small routines that ask may overdraw, so that a long caller's early calls do not starve its late ones.
  if (routine.inlining === "requested") return size <= limits.anywhere || size <= room;
  return size <= room && (size <= limits.anywhere || isInLoop());
}

/**
 * Expands a routine's calls of itself, and of the recursive routines that call it back, a whole level at a time. The tests
 * that end the recursion then cost no call, and the processor has fewer returns to predict.
 */
function unrollRecursion(original: Candidate, candidateNamed: (name: string) => Candidate | null): Expanded {
  const partnerOf = ({ name }: ssa.Call): Candidate | null => {
    const callee = candidateNamed(name);
    return callee?.isRecursive && callsRoutine(callee.routine, original.routine.name) ? callee : null;
  };
  let unrolled = expandCalls(original, partnerOf);
  // Each copy would bring its own slots.
  for (let level = 1; level < unrolling.levels && unrolled.routine.slots.length === 0; level++) {
    const deeper = expandCalls(unrolled, partnerOf);
    if (sizeOf(deeper.routine) > unrolling.size) break;
    unrolled = deeper;
  }
  return unrolled;
}

const callsRoutine = ({ blocks }: ssa.Routine, name: string): boolean =>
  blocks.some(({ body }) => body.some((instruction) => instruction.kind === "Call" && instruction.name === name));

function asCandidate({ routine, calls }: Expanded, fromLibrary: boolean): Candidate | null {
  if (routine.inlining === "forbidden" || routine.blocks.length > limits.requested) return null;
  const size = sizeOf(routine);
  const slotBytes = routine.slots.reduce((sum, slot) => sum + slot.size, 0);
  const isRecursive = callsRoutine(routine, routine.name);
  const limit = isRecursive ? limits.recursive : routine.inlining === "requested" ? limits.requested : limits.inLoop;
  return size <= limit && slotBytes <= maxSlotBytes ? { routine, calls, fromLibrary, size, isRecursive } : null;
}

/** Constants become operands, and phis become nothing. */
const free: readonly string[] = ["Int", "SymbolAddress", "SlotAddress", "Phi"];

/** Its two blocks and its subtraction. Counting them would keep small routines on reals from being inlined. */
const realCheckSize = 3;

/** Roughly the machine instructions. */
function sizeOf({ blocks }: ssa.Routine): number {
  let size = blocks.length;
  for (const { body } of blocks) {
    if (body.some(signalsReal)) size -= realCheckSize;
    else if (body.some(callsForError) || body.some(callsFail)) size -= 1;
    else size += body.filter(({ kind }) => !free.includes(kind)).length;
  }
  return size;
}
