/** Whether a program's routine may raise, as far as can be told from it and from the routines before it. */

import type { Routine } from "../../../languages/generated/Counted.ts";
import { raisesIn } from "./summarise-raising.ts";

/** Yes, no, or only if one of some routines does that were still to come: those that it is in a cycle of calls with. */
export type Raising = boolean | readonly string[];

type RaisingOf = (symbol: string) => Raising | undefined;

/** So that a question takes bounded time, however large the cycle is. */
const mostAwaited = 4;

/** The routines still to come on which these depend; true if one is known to raise, or they are too many. */
function awaitedBy(symbols: readonly string[], raisingOf: RaisingOf, except: string | null): true | string[] {
  const reached = new Set(symbols);
  const awaited: string[] = [];
  // A set's loop also visits what is added during it.
  for (const symbol of reached) {
    const raising = symbol !== except && raisingOf(symbol);
    if (raising === true || reached.size > symbols.length + mostAwaited) return true;
    if (raising === undefined) awaited.push(symbol);
    else if (raising !== false) for (const callee of raising) reached.add(callee);
  }
  return awaited.length > mostAwaited || awaited;
}

/** A call that comes back to the routine raises only if something else on the way does. */
export function raisingIn({ name, body }: Routine, raisingOf: RaisingOf): Raising {
  const callees: string[] = [];
  const isKnownToRaise = (callee: string): boolean => {
    callees.push(callee);
    return raisingOf(callee) === true;
  };
  const awaited = raisesIn(name, body, isKnownToRaise) || awaitedBy(callees, raisingOf, name);
  return awaited === true || (awaited.length > 0 && awaited);
}

export function mayRaiseGiven(symbol: string, raisingOf: RaisingOf): boolean {
  const raising = raisingOf(symbol) ?? true;
  if (typeof raising === "boolean") return raising;
  const awaited = awaitedBy(raising, raisingOf, symbol);
  return awaited === true || awaited.length > 0;
}
