/** When a stage need not be run: the interpreter would be given just what it was given for the stage before. */
import { meaningOf } from "../../languages/meanings.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";

function isSameList(left: unknown, right: unknown): boolean {
  if (!Array.isArray(left) || !Array.isArray(right)) return false;
  return left.length === right.length && left.every((item, index) => item === right[index]);
}

/** Passes share what they leave alone, so the parts are compared by identity. */
function hasSameParts(left: object = {}, right: object = {}): boolean {
  const parts = Object.entries(left);
  const isSame = ([name, part]: [string, unknown]): boolean =>
    part === Reflect.get(right, name) || isSameList(part, Reflect.get(right, name));
  return parts.length === Object.keys(right).length && parts.every(isSame);
}

/** `linked` are the symbols that the earlier run needed. A pass may change the runtime's, though not the program. */
export function runsAlike(earlier: Compilation, linked: readonly string[], later: Compilation): boolean {
  const meaning = meaningOf(earlier.language);
  if (!meaning || meaning !== meaningOf(later.language) || !hasSameParts(earlier.program, later.program)) return false;
  const habitsOf = ({ builtInLanguage }: Compilation): object | undefined => meaning.habitsOf?.(builtInLanguage.name);
  if (!hasSameParts(habitsOf(earlier), habitsOf(later))) return false;
  const [before, after] = [earlier.runtimeOnDemand, later.runtimeOnDemand];
  if (linked.some((symbol) => before.find(symbol) !== after.find(symbol))) return false;
  const units = new Map(linked.filter(before.find).map((symbol) => [before.tablesOf(symbol), symbol]));
  return [...units].every(([tables, symbol]) => hasSameParts(tables, after.tablesOf(symbol)));
}
