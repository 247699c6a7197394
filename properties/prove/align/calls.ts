/** Which calls a pass has inlined. This is a guess: unfolding any call of `before` is sound. */

import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { sourceSpanOf } from "../../../languages/kit/sources.ts";
import type { Claim, Context } from "../claim.ts";
import { limits } from "../effort.ts";
import { type Callee, unfold } from "./unfold.ts";

/** Tells a call in one version from the others, and is the same in the next if the call is left alone. */
export type CallKey = (call: graph.Call) => string;

export const bySite: CallKey = ({ name, span, to, args }) => `${name} ${sourceSpanOf(span)} ${to} ${args}`;

export const byCallee: CallKey = ({ name }) => name;

export const callsIn = ({ blocks }: graph.Routine): graph.Call[] =>
  blocks.flatMap(({ body }) => body.filter((node) => node.kind === "Call"));

/** The calls of `before` that `after` no longer makes. */
function vanished(before: graph.Routine, after: graph.Routine, keyOf: CallKey): Set<graph.Call> {
  const [calls, left] = [callsIn(before), callsIn(after)];
  const [stillThere, keys] = [new Set(left), new Set(left.map(keyOf))];
  // A pass that kept some calls as the very same objects has said which.
  const keepsObjects = keyOf === bySite && calls.some((call) => stillThere.has(call));
  return new Set(calls.filter((call) => !(keepsObjects ? stillThere.has(call) : keys.has(keyOf(call)))));
}

class Unfolder {
  private readonly context: Context;
  private readonly keyOf: CallKey;
  private readonly callees = new Map<string, Callee | undefined>();
  private room: number = limits.blocks;

  constructor(context: Context, keyOf: CallKey) {
    this.context = context;
    this.keyOf = keyOf;
  }

  /** Unfolds the calls that `isWanted` picks, while there is room. */
  unfold(routine: graph.Routine, isWanted: (call: graph.Call) => boolean): graph.Routine {
    return unfold(routine, (call) => {
      const callee = isWanted(call) ? this.calleeNamed(call.name) : undefined;
      this.room -= callee?.routine.blocks.length ?? 0;
      return this.room > 0 ? callee : undefined;
    });
  }

  /** Whether a routine calls another, itself or through what was inlined in it. */
  calls(caller: string, callee: string): boolean {
    const found = this.calleeNamed(caller);
    return found !== undefined && callsIn(found.routine).some(({ name }) => name === callee);
  }

  unfoldVanished(routine: graph.Routine, result: graph.Routine, withRecursive: boolean): graph.Routine {
    const gone = vanished(routine, result, this.keyOf);
    return this.unfold(routine, (call) => gone.has(call) && (withRecursive || !this.calls(call.name, call.name)));
  }

  private calleeNamed(name: string): Callee | undefined {
    const { callees } = this;
    if (callees.has(name)) return callees.get(name);
    const body = this.context.bodyOf(name);
    // Routines that call each other stop here.
    callees.set(name, body && { routine: body.before, isLibrary: !body.after });
    if (body?.after)
      callees.set(name, { routine: this.unfoldVanished(body.before, body.after, false), isLibrary: false });
    return callees.get(name);
  }
}

/** `before`, with the vanished calls unfolded, and in those callees the calls that vanished from them in turn. */
export const withInlinedCalls = ({ before, after, context }: Claim, keyOf: CallKey): graph.Routine =>
  new Unfolder(context, keyOf).unfoldVanished(before, after, true);

/** `before`, with the calls of the routines in its recursion unfolded level by level, until it is as large as `after`. */
export function withUnrolledRecursion({ before, after, context }: Claim): graph.Routine[] {
  const unfolder = new Unfolder(context, bySite);
  let routine = unfolder.unfoldVanished(before, after, false);
  const gone = new Set([...vanished(before, after, bySite)].map(({ name }) => name));
  const isInRecursion = ({ name }: graph.Call): boolean =>
    (name === before.name || gone.has(name)) && unfolder.calls(name, name) && unfolder.calls(name, before.name);
  while (routine.blocks.length < after.blocks.length) {
    const deeper = unfolder.unfold(routine, isInRecursion);
    if (deeper === routine) return [];
    routine = deeper;
  }
  return [routine];
}
