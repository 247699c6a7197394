/** Gives a routine of a back end's language as a graph routine that does the same, which the prover can then read. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { grammars } from "../../../languages/grammars.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { graphOfStructured } from "../../../languages/wasm/meaning/structured.ts";
import { Unliftable } from "./unliftable.ts";
import { liftStackified } from "./wasm.ts";
import { liftSelected } from "./x86/index.ts";

export type Lifting =
  | { readonly kind: "lifted"; readonly routine: graph.Routine }
  | { readonly kind: "unliftable"; readonly reason: string };

/** A method, so that each language can name its own types. The caller answers for the language of what it passes. */
interface Lifter {
  lift(routine: Node, program: Node): graph.Routine;
}

const lifters: ReadonlyMap<string, Lifter> = new Map<string, Lifter>([
  ["Selected", { lift: liftSelected }],
  ["ExitsSeparated", { lift: liftSelected }],
  ["Structured", { lift: graphOfStructured }],
  ["Stackified", { lift: liftStackified }],
]);

const itself: Lifter = { lift: (routine: graph.Routine) => routine };

const lifterOf = (language: string): Lifter | undefined =>
  grammars.get(language)?.family === "Graph" ? itself : lifters.get(language);

export const isLiftable = (language: string): boolean => lifterOf(language) !== undefined;

/** `routine` is one of the definitions of `program`, which is in the built-in language of that name. */
export function liftRoutine(routine: Node, program: Node, language: string): Lifting {
  const lifter = lifterOf(language);
  if (lifter === undefined) return { kind: "unliftable", reason: `${language} has no meaning as a graph` };
  try {
    return { kind: "lifted", routine: lifter.lift(routine, program) };
  } catch (error) {
    if (error instanceof Unliftable) return { kind: "unliftable", reason: error.message };
    throw error;
  }
}
