/**
 * Builds a large program on two threads. The first takes each routine as far as SSA and sends it on as JSON; the second
 * does the rest. Every pass sees what it would see on one thread, in the same order, so the bytes are the same.
 */

import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { SourceFile } from "../../languages/kit/sources.ts";
import { Compilation, type Plan } from "./compilation.ts";
import type { Options } from "./options.ts";
import { definitionsOf, withDefinitions } from "./run-passes.ts";

/** For less source than this, a thread takes longer to warm up than it saves. */
const largeBytes = 600_000;

/** About half of the work comes after this pass. */
const handOverAfter = "convert-to-ssa";

/** One end of the line between the threads. Messages arrive in the order in which they were sent. */
export interface Port {
  send(message: unknown): void;
  /** Rejects if the other thread crashes. */
  receive<Message>(): Promise<Message>;
}

/** A thread that runs `serveBackHalf`. */
export interface SecondThread extends Port {
  stop(): Promise<unknown>;
}

/** The first message. One for each definition follows, and then null. The answer is the image, or null for a refusal. */
interface Opening {
  readonly options: Options;
  /** The linker turns spans into lines. */
  readonly sources: readonly SourceFile[];
  readonly tables: Node;
  readonly done: number;
}

/** The executable file, one character for each byte. The second thread is started only where it helps. */
export async function imageOnTwoThreads(start: Compilation, startThread: () => SecondThread): Promise<string> {
  const { steps, setting, timings } = start.plan;
  const isEarly = steps.slice(start.done).some(({ pass }) => pass.name === "splice-specialisations");
  // The second thread knows only the built-in passes, and its times would overlap ours.
  const isPlain = isEarly && !timings && steps.every(({ pass, builtIn }) => pass === builtIn);
  if (!isPlain) return start.image();
  // This is the last pass before linking that needs the whole program.
  const typed = start.after("splice-specialisations");
  if (setting.sources.reduce((bytes, { text }) => bytes + text.length, 0) < largeBytes) return typed.image();
  const thread = startThread();
  const image = await nullIfRefused(runFrontHalf(typed, thread)).finally(() => thread.stop());
  // A refusal is met again on this thread, which reports it.
  return image ?? typed.image();
}

async function runFrontHalf(typed: Compilation, port: Port): Promise<string | null> {
  const done = typed.stepsThrough(handOverAfter);
  const { tables, send, close } = typed.streamTo(done, (definition) => port.send(JSON.stringify(definition)));
  const { options, sources } = typed.plan.setting;
  port.send({ options, sources, tables, done } satisfies Opening);
  for (const definition of definitionsOf(typed.program)) send(definition);
  close();
  port.send(null);
  return port.receive<string | null>();
}

export async function serveBackHalf(port: Port, planFor: (options: Options) => Plan): Promise<void> {
  port.send(await nullIfRefused(runBackHalf(port, planFor)));
}

async function runBackHalf(port: Port, planFor: (options: Options) => Plan): Promise<string> {
  const { options, sources, tables, done } = await port.receive<Opening>();
  const plan = planFor(options);
  plan.setting.sources.push(...sources);
  const beforeLinking = plan.steps.length - 1;
  const encoded: Node[] = [];
  const stream = new Compilation(plan, tables, done).streamTo(beforeLinking, (definition) => encoded.push(definition));
  const next = (): Promise<string | null> => port.receive();
  for (let json = await next(); json !== null; json = await next()) stream.send(JSON.parse(json));
  stream.close();
  return new Compilation(plan, withDefinitions(stream.tables, encoded), beforeLinking).image();
}

const nullIfRefused = (work: Promise<string | null>): Promise<string | null> =>
  work.catch((error: unknown) => (error instanceof Refusal ? null : Promise.reject(error)));
