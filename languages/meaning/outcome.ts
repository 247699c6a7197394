/** What running a program needs and gives, whichever language it is in. All text is one character for each byte. */
import type { Target } from "../facts/target.ts";

/** What a program can see. Every stage is given the same world, and writes only to its own overlay of the folder. */
export interface World {
  /** Argument 0 is the program. */
  readonly args: readonly string[];
  /** Standard input from an offset: some bytes, or none at its end. It may block until there are some. */
  input(offset: number): string;
  /** The nth reading of the clock, in nanoseconds since 1970. */
  clock(reading: number): bigint;
  /** A file as it was before any stage ran. */
  readFile(path: string): string | undefined;
}

export interface Experiment {
  readonly target: Target;
  readonly world: World;
  /** The most operations to execute. */
  readonly fuel: number;
  /** Give up, as inconclusive, on what Pascal leaves undefined. Only the reference run needs this. */
  readonly watchUndefined: boolean;
  /** Sees standard output (1) and error (2) as they are written. */
  readonly onWrite?: (stream: 1 | 2, bytes: string) => void;
}

export type Ending =
  | { readonly kind: "exited"; readonly status: number }
  /** Out of fuel, undefined behaviour, or beyond the interpreter: says nothing about any pass. */
  | { readonly kind: "inconclusive"; readonly reason: string }
  /** A run-time invariant failed, or the program made no sense in its language. */
  | { readonly kind: "violated"; readonly invariant: string; readonly message: string; readonly span: number };

export interface Outcome {
  readonly ending: Ending;
  readonly stdout: string;
  readonly stderr: string;
  readonly operations: number;
}

/** `runtime` is the runtime library in the same language as the program. */
export type Interpreter<Program> = (program: Program, runtime: Program, experiment: Experiment) => Outcome;
