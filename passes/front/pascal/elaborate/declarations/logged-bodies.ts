/** For the cache: skips the bodies that it has, and tells it what elaborating each of the others changed. */

import type * as tree from "../../../../../languages/generated/Typed.ts";
import type { Node } from "../../../../../languages/kit/node.ts";
import type { BodyLog, BodyNote } from "../../../../driver/cache/body-log.ts";
import { definitionOf, type Frame } from "../../../shared/building/frame.ts";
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
const own = new Set<string>(["globals", "staticBytes", "threadVariables", "threadBytes", "unskippable"]);

/** Elaboration only ever adds to a collection and sets a flag, so these change if anything does. */
function extentOf(part: unknown): number {
  if (part instanceof Map || part instanceof Set) return part.size;
  if (Array.isArray(part)) return part.length;
  return typeof part === "boolean" || typeof part === "number" ? Number(part) : 0;
}

/** Any part that is not listed above counts as shared, so a new one is safe unless it hides in an object of its own. */
function extentsOf(cx: Context): Record<"own" | "shared", number> {
  const extents = { own: cx.section.module.frame.prologue.length, shared: cx.landings.crossed.size };
  for (const part of Object.values(cx.reflection)) extents.shared += extentOf(part);
  for (const [name, part] of Object.entries(cx))
    if (!unshared.has(name)) extents[own.has(name) ? "own" : "shared"] += extentOf(part);
  return extents;
}

/** A template's body is elaborated many times, and never skipped. */
const logOf = ({ setting, section, rehearsal }: Context): BodyLog | undefined =>
  section.module.specialisation || rehearsal ? undefined : setting.bodies;

/** Elaborates a body in its frame. */
export function logged<T>(cx: Context, body: Node, frame: Frame, elaborate: () => T): T {
  const log = logOf(cx);
  if (!log || frame.parent) return elaborate();
  const [before, claimed] = [extentsOf(cx), cx.symbols.claims.length];
  const result = elaborate();
  const after = extentsOf(cx);
  const isRoutine = frame !== cx.section.module.frame;
  const effects = after.shared > before.shared ? "shared" : after.own > before.own || !isRoutine ? "own" : "none";
  const claims = cx.symbols.claims.slice(claimed);
  log.notes.set(body, { symbol: frame.symbol, effects, callees: [...frame.callees], claims } satisfies BodyNote);
  return result;
}

/** If the cache has a body, this does all that elaborating it would, and gives an empty routine to hold its place. */
export function skipped(cx: Context, body: Node, frame: Frame, span: number): tree.Definition | undefined {
  const note = logOf(cx)?.skipped.get(body);
  if (!note) return undefined;
  for (const symbol of note.callees) frame.callees.add(symbol);
  for (const symbol of note.claims) cx.symbols.claimQualified(symbol);
  return definitionOf(frame, "allowed", [], [], span);
}
