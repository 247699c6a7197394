/** How a backtrace names a point in the code. The linkers write these into tables, and the interpreters give them directly. */
import { copyOf, lineOf, type SourceFile } from "../kit/sources.ts";
import type { InlinedCalls } from "./inlined-calls.ts";

export interface Place {
  /** As the source calls it. */
  readonly routine: string;
  readonly file: SourceFile;
  readonly line: number;
}

/** In UTF-8, one character for each byte. An executable names no folder, so that it is the same wherever it is built. */
export const baseNameOf = ({ path }: SourceFile): string =>
  String.fromCharCode(...new TextEncoder().encode(path.replace(/^.*[\\/]/, "")));

/** A symbol without the parameters that tell overloads apart, and `program.main` as `main`. */
export const routineNameOf = (symbol: string): string => symbol.replace(/^program\.|\(.*\)/g, "");

/**
 * Where each routine stands that is under way at a span of `routine`: the innermost inlined one first, and `routine`
 * itself last. Code that has no line, as the runtime's templates have none, is left out.
 */
export function placesAt(routine: string, span: number, calls: InlinedCalls, sources: readonly SourceFile[]): Place[] {
  const call = calls[copyOf(span) - 1];
  // A call comes before the copies inside its own, which ends the chain even in a table that was edited.
  const callers = call && copyOf(call.span) < copyOf(span) ? placesAt(routine, call.span, calls, sources) : [];
  const found = lineOf(sources, span);
  return found ? [{ routine: routineNameOf(call?.symbol ?? routine), ...found }, ...callers] : callers;
}
