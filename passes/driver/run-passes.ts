/** The one place where passes are run, timed, and named when they crash. */

import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { LanguageTypes } from "../../languages/kit/language.ts";
import type { Node } from "../../languages/kit/node.ts";
import { origin } from "../../languages/kit/node.ts";
import { PassCrash, WrongCall } from "./errors.ts";
import { needs } from "./optional.ts";
import type { Pass, Started, StreamingPass, Summaries } from "./pass.ts";
import type { Setting } from "./setting.ts";

/** Milliseconds by pass name. */
export type Timings = Map<string, number>;

export type Streaming = StreamingPass<LanguageTypes, LanguageTypes>;

export interface Definition extends Node {
  readonly name?: string;
  /** Of a nest of routines, the outermost. */
  readonly routine?: Definition;
}

interface Program extends Node {
  readonly definitions?: readonly Definition[];
}

export const definitionsOf = (program: Program): readonly Definition[] => program.definitions ?? [];

export const withDefinitions = (program: Program, definitions: readonly Node[]): Program => ({
  ...program,
  definitions,
});

export function attempt<T>(pass: Pass, timings: Timings | undefined, work: () => T): T {
  const started = timings ? performance.now() : 0;
  origin.span = 0;
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal || error instanceof WrongCall || error instanceof PassCrash
      ? error
      : new PassCrash(pass.name, error);
  } finally {
    timings?.set(pass.name, (timings.get(pass.name) ?? 0) + performance.now() - started);
  }
}

/** The runtime takes every pass. */
const skips = (root: Node, pass: Pass, { isRuntime }: Setting): boolean => !isRuntime && !needs(root, pass);

/** A run of passes that takes each definition through them all before the next, so that its garbage dies young. */
export interface Stream {
  /** The program's tables after the last pass. */
  readonly tables: Node;
  send(definition: Node): void;
  /** Sends on the definitions that the passes added of their own accord. */
  close(): void;
}

/** Gives the table of summaries that is the nth of a pass. `step` counts from the stream's first. */
export type SummaryTables = <Summary>(table: { readonly step: number; readonly number: number }) => Summaries<Summary>;

/** `emit` gets each definition that leaves the last pass. */
export function openStream(
  passes: readonly Streaming[],
  program: Node,
  setting: Setting,
  emit: (definition: Node) => void,
  timings?: Timings,
  tableFor: SummaryTables = () => new Map(),
): Stream {
  let tables = withDefinitions(program, []);
  const steps = passes.map((pass, step) => {
    const given = tables;
    let count = 0;
    const start = (): Started<LanguageTypes, LanguageTypes> =>
      attempt(pass, timings, () => pass.start(given, setting, () => tableFor({ step, number: count++ })));
    // An optional pass waits for a definition that needs it.
    const started = skips(given, pass, setting) ? undefined : start();
    if (started) tables = withDefinitions(started.tables, []);
    return { pass, start, started, mapsAll: started !== undefined };
  });

  function send(definition: Node, first: number = 0): void {
    if (first === steps.length) return void emit(definition);
    const step = steps[first];
    if (!step.mapsAll && skips(definition, step.pass, setting)) return void send(definition, first + 1);
    step.started ??= step.start();
    const { pass, started } = step;
    for (const result of attempt(pass, timings, () => started.map(definition))) send(result, first + 1);
  }
  function close(): void {
    steps.forEach(({ started, mapsAll }, index) => {
      for (const added of started && mapsAll ? definitionsOf(started.tables) : []) send(added, index + 1);
    });
  }
  return { tables, send, close };
}

function stream(passes: readonly Streaming[], program: Program, setting: Setting, timings?: Timings): Node {
  const finished: Node[] = [];
  const { tables, send, close } = openStream(passes, program, setting, (done) => finished.push(done), timings);
  for (const definition of definitionsOf(program)) send(definition);
  close();
  return withDefinitions(tables, finished);
}

/** The result is the same whether the passes are given all at once or one at a time. */
export function runPasses(passes: readonly Pass[], input: Node, setting: Setting, timings?: Timings): Node {
  let program = input;
  let waiting: Streaming[] = [];
  const flush = (): void => {
    if (waiting.length > 0) program = stream(waiting, program, setting, timings);
    waiting = [];
  };
  for (const pass of passes) {
    if ("start" in pass) {
      waiting.push(pass);
      continue;
    }
    flush();
    if (!skips(program, pass, setting)) program = attempt(pass, timings, () => pass.run(program, setting));
  }
  flush();
  return program;
}
