/** For the cache: skips the bodies that it has, and tells it what elaborating each of the others changed. */

import type { Node } from "../../../../../languages/kit/node.ts";
import type { BodyLog } from "../../../../driver/cache/body-log.ts";
import type { Frame } from "../../../shared/building/frame.ts";
import type { Context } from "../context.ts";

/** The parts of the context that matter only to the body that adds to them, and only once it is a definition. */
const unshared = new Set<string>([
  "calledMethods",
  "constructors",
  "lentArguments",
  // This matters only where there are managed records, and there nothing is skipped.
  "usedGlobals",
] satisfies (keyof Context)[]);

/** Those that no other body looks at, though the finished program does. */
const own = new Set<string>(["globals", "staticBytes", "threadVariables", "threadBytes", "unskippable", "diagnostics"]);

/** Elaboration only ever adds to a collection and sets a flag, so these change if anything does. */
function extentOf(part: unknown): number {
  if (part instanceof Map || part instanceof Set) return part.size;
  if (Array.isArray(part)) return part.length;
  return typeof part === "boolean" || typeof part === "number" ? Number(part) : 0;
}

/** Any part that is not listed above counts as shared, so a new one is safe unless it hides in an object of its own. */
function extentsOf(cx: Context): Record<"own" | "shared", number> {
  const { prologue, callees } = cx.section.module.frame;
  const extents = { own: prologue.length + callees.size, shared: cx.landings.crossed.size };
  for (const part of Object.values(cx.reflection)) extents.shared += extentOf(part);
  for (const [name, part] of Object.entries(cx))
    if (!unshared.has(name)) extents[own.has(name) ? "own" : "shared"] += extentOf(part);
  return extents;
}

/** A template's body is elaborated many times, and never skipped. What is inside a routine goes with that routine. */
const logOf = ({ setting, section, rehearsal }: Context): BodyLog | undefined =>
  section.module.specialisation || section.isLocal || rehearsal ? undefined : setting.bodies;

/** The definition that a body belongs to. */
type Owner = Pick<Frame, "symbol"> & Partial<Pick<Frame, "callees">>;

/** Elaborates a body. If the cache has it, this only does to the context what that would, and gives `placeholder`. */
export function logged<T>(cx: Context, body: Node, owner: Owner, elaborate: () => T, placeholder?: () => T): T {
  const log = logOf(cx);
  if (!log) return elaborate();
  const note = log.skipped.get(body);
  if (note && placeholder) {
    for (const symbol of note.callees) owner.callees?.add(symbol);
    for (const symbol of note.claims) cx.symbols.claimQualified(symbol);
    return placeholder();
  }
  const [before, claimed] = [extentsOf(cx), cx.symbols.claims.length];
  const result = elaborate();
  const after = extentsOf(cx);
  log.notes.set(body, {
    symbol: owner.symbol,
    effects: after.shared !== before.shared ? "shared" : after.own !== before.own || !placeholder ? "own" : "none",
    callees: [...(owner.callees ?? [])],
    claims: cx.symbols.claims.slice(claimed),
  });
  return result;
}

export function logFacts({ setting: { bodies }, hasCodePages, constructorsFail, symbols }: Context): void {
  if (bodies) bodies.facts = [hasCodePages, constructorsFail, ...symbols.renumbered].join();
}
