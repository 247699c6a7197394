/** An exercise of the course: where a student's pass stands on the route, and what it is tested with. */
import type { Node } from "../../languages/kit/node.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import type { Options } from "../../passes/driver/options.ts";
import type { Feature } from "../generator/feature.ts";

/** What a pass must achieve besides keeping the program's meaning. Gives what is missing, if anything is. */
export type Demand = (before: Compilation, after: Compilation) => string | undefined;

export interface NamedTest {
  readonly name: string;
  /** The mistake that it is there to catch, in a sentence for the student. */
  readonly hint: string;
  /** In Pascal. It gives the pass work to do, so that doing nothing fails. */
  readonly program: string;
  readonly input?: string;
  readonly demand?: Demand;
  /** For a checker: more programs, which its `invariants` must reject if and only if `elaborate` does. */
  readonly checked?: readonly string[];
}

export interface Exercise {
  /** Also that of its starter and its page. */
  readonly name: string;
  readonly title: string;
  /** The built-in pass that the student's replaces or follows. */
  readonly pass: string;
  readonly position: "replace" | "after";
  /** An exercise on graphs names its optimisers, so that its tests keep their shapes when the levels change. */
  readonly options?: Partial<Options>;
  /** Takes out of the pass's input what the student is to work out. A demand still sees the input whole. */
  readonly prepare?: (program: Node) => Node;
  /** Holds for every program: the named, the random and the proved. */
  readonly demand?: Demand;
  readonly tests: readonly NamedTest[];
  readonly randomPrograms: number;
  /** What they need, besides the features that give the built-in pass work. */
  readonly features?: readonly Feature[];
  /** Like a named test's `checked`, but at random. The first that fails is reported, so the shortest come first. */
  readonly randomChecked?: () => readonly string[];
  /** A program whose routines `prove` must show right for all inputs, if it covers the pass. */
  readonly proved?: string;
}
