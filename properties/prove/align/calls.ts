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

/** `before`, with the vanished calls unfolded, and in those callees the calls that vanished from them in turn. */
export function withInlinedCalls({ before, after, context }: Claim, keyOf: CallKey): graph.Routine {
  const callees = new Map<string, Callee | undefined>();
  let room: number = limits.blocks;

  function unfolded(routine: graph.Routine, result: graph.Routine, withItself: boolean): graph.Routine {
    const gone = vanished(routine, result, keyOf);
    return unfold(routine, (call) => {
      const callee = gone.has(call) && (withItself || call.name !== routine.name) ? calleeNamed(call.name) : undefined;
      room -= callee?.routine.blocks.length ?? 0;
      return room > 0 ? callee : undefined;
    });
  }

  function calleeNamed(name: string): Callee | undefined {
    if (callees.has(name)) return callees.get(name);
    const body: ReturnType<Context["bodyOf"]> = context.bodyOf(name);
    // Routines that call each other stop here.
    callees.set(name, body && { routine: body.before, isLibrary: !body.after });
    if (body?.after) callees.set(name, { routine: unfolded(body.before, body.after, false), isLibrary: false });
    return callees.get(name);
  }

  return unfolded(before, after, true);
}
