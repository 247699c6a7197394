import { isSignalling } from "./real-errors.ts";

/** The routine's name without its parameters, or for a method its class's; null if it is not System's. */
export function nameInSystem(symbol: string): string | null {
  const [unit, name] = symbol.split(/[.(]/, 2);
  return unit === "System" ? name : null;
}

/**
 * System's routines, but for its methods, stand in for the machine's own operations. They test no pointer, so nil in one
 * is its caller's fault; and a check that fails in one ends the program, as only a fault of the runtime can fail it.
 */
export const isPrimitive = (symbol: string): boolean => /^System\.(?!T[A-Z]\w*\.)/.test(symbol);

/** A jump passes every handler but theirs, which guard the start of a thread and the release of an interface. */
export const stopsJumps = isPrimitive;

/** It never returns without an exception pending. */
export const raiseErrorSymbol = "System.RaiseError";

/** Whether a routine is called only when a check fails, or for a real that is not finite. */
export const reportsError = (symbol: string): boolean => symbol === raiseErrorSymbol || isSignalling(symbol);
