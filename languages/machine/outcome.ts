/** What running a program needs and gives, whichever language it is in. All text is one character for each byte. */

import type { Target } from "../facts/target.ts";
import type { SourceFile } from "../kit/sources.ts";
import type { Observed } from "./machine.ts";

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
  /** Left out by a world that has no folders. */
  isFolder?(path: string): boolean;
  /** What the program's own folder held. */
  namesInFolder?(): readonly string[];
}

export interface Experiment {
  readonly target: Target;
  readonly world: World;
  /** With these, an error names its line. */
  readonly sources?: readonly SourceFile[];
  /** The most operations to execute. */
  readonly fuel: number;
  /** Give up, as inconclusive, on what Pascal leaves undefined. Only the reference run needs this. */
  readonly watchUndefined: boolean;
  /** The passes have added copies of padding and of unset parts, so reading an unset byte is no fault by itself. */
  readonly isLowered?: boolean;
  /** The run is stopped once it has printed this many bytes, on standard output and error together. */
  readonly enoughOutput?: number;
  /** Whether standard output is a terminal, to which a program sends each Write at once. */
  readonly isTerminal?: boolean;
  /** Sees standard output (1) and error (2) as they are written. */
  readonly onWrite?: (stream: 1 | 2, bytes: string) => void;
  /** Hears of each symbol whose definition the run needs. */
  readonly onLink?: (symbol: string) => void;
  /** Sees the machine before each step of the program's own code, and that step's span. It must change nothing. */
  readonly onStep?: (machine: Observed, span: number) => void;
}

export type Ending = { readonly kind: "exited"; readonly status: number } | Inconclusive | Violated;

/** The run was cut short: it used up its allowance, did something undefined, or went beyond the interpreter. */
export interface Inconclusive {
  readonly kind: "inconclusive";
  readonly reason: string;
  /** True if it was still going when its fuel, or an executable's time, ran out. */
  readonly isExhausted?: boolean;
  /** Where the program's own code had got to, if the interpreter knew. */
  readonly span?: number;
}

/** A run-time invariant failed, or the program made no sense in its language. */
export interface Violated {
  readonly kind: "violated";
  readonly invariant: string;
  readonly message: string;
  readonly span: number;
}

/** A managed block that was still allocated when the program had been finalized. */
export interface Leak {
  readonly description: string;
  /** Where it was allocated, if the interpreter knew. */
  readonly span: number;
}

export interface Outcome {
  readonly ending: Ending;
  readonly stdout: string;
  readonly stderr: string;
  readonly operations: number;
  /** A program may leak by its own fault, so these are no violation by themselves: see `newLeak`. */
  readonly leaks: readonly Leak[];
  /** False once the program has read the clock, listed a folder or started a thread, which a real process need not do alike. */
  readonly repeatable: boolean;
  /** How long a real process would have slept. */
  readonly sleptMilliseconds?: number;
}

export const isExhausted = ({ ending }: Outcome): boolean => ending.kind === "inconclusive" && !!ending.isExhausted;

/** The `counts-balance` violation of a run that leaks although the reference run does not. */
export function newLeak(reference: Outcome, { leaks }: Outcome): Violated | undefined {
  if (leaks.length === 0 || reference.leaks.length > 0) return undefined;
  const others = leaks.length > 1 ? `, and ${leaks.length - 1} more` : "";
  const message = `leak of ${leaks[0].description}${others}`;
  return { kind: "violated", invariant: "counts-balance", message, span: leaks[0].span };
}

/** What the interpreters check as a program runs. */
export const runTimeInvariants = {
  "counts-balance": "No managed block is leaked, freed twice or used after it was freed.",
  "length-is-bytes": "A string's `len` is its elements times its tag's width, and a zero element follows the data.",
  "tag-matches-type": "A string block gets the tag that its static type implies.",
  "makes-sense": "Every symbol, label and call means something in the program's language.",
} as const;

export type RunTimeInvariant = keyof typeof runTimeInvariants;

/** The runtime library in one language. A definition is compiled only when a run first asks for it. */
export interface RuntimeIn<Program, Definition> {
  find(symbol: string): Definition | undefined;
  /** True only of routines, and of most. It compiles nothing, so a table of methods costs little. */
  readonly isRoutine?: (symbol: string) => boolean;
  /** The unit that defines a symbol, without its definitions. Each unit has its own types. */
  tablesOf(symbol: string): Program | undefined;
}

/** `runtime` is in the same language as the program, and `language` is that language's name. */
export type Interpreter<Program extends { readonly definitions: readonly unknown[] }> = (
  program: Program,
  runtime: RuntimeIn<Program, Program["definitions"][number]>,
  experiment: Experiment,
  language: string,
) => Outcome;
