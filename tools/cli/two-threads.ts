/**
 * Builds a large program on two threads. This one takes each routine as far as SSA and sends it on as JSON; a worker
 * does the rest. Every pass sees what it would see on one thread, in the same order, so the bytes are the same.
 */
import { on, once } from "node:events";
import { availableParallelism } from "node:os";
import { type MessagePort, parentPort } from "node:worker_threads";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Node } from "../../languages/kit/node.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Options } from "../../passes/driver/options.ts";
import { definitionsOf, withDefinitions } from "../../passes/driver/run-passes.ts";
import { plan } from "../api/open.ts";
import { startWorker } from "./worker.ts";

/** For less source than this, a worker takes longer to warm up than it saves. */
const largeBytes = 600_000;

/** About half of the work comes after this pass. */
const handOverAfter = "convert-to-ssa";

/** The first message. One for each definition follows, and then null. */
interface Opening {
  readonly options: Options;
  readonly tables: Node;
  readonly done: number;
}

/** The executable file, one character for each byte. */
export async function imageOf(start: Compilation): Promise<string> {
  const { steps, setting, timings } = start.plan;
  // A worker knows only the built-in passes, and its times would overlap ours.
  const isPlain = start.done === 0 && !timings && steps.every(({ pass, builtIn }) => pass === builtIn);
  if (!isPlain || availableParallelism() < 2) return start.image();
  const typed = start.after("elaborate");
  if (setting.sources.reduce((bytes, { text }) => bytes + text.length, 0) < largeBytes) return typed.image();
  // A refusal is met again on this thread, which has the sources to quote.
  return (await unlessRefused(() => withWorker(typed))) ?? typed.image();
}

async function withWorker(typed: Compilation): Promise<string | null> {
  const worker = startWorker(["build-worker"]);
  try {
    const done = typed.stepsThrough(handOverAfter);
    const { tables, send, close } = typed.streamTo(done, (definition) =>
      worker.postMessage(JSON.stringify(definition)),
    );
    worker.postMessage({ options: typed.plan.setting.options, tables, done } satisfies Opening);
    for (const definition of definitionsOf(typed.program)) send(definition);
    close();
    worker.postMessage(null);
    const [image] = await once(worker, "message");
    return image;
  } finally {
    await worker.terminate();
  }
}

/** The worker's part. It answers with the image, or null for a refusal; a crash reaches the main thread as an event. */
export function serveBackHalf(): void {
  const port = parentPort;
  if (!port) throw new WrongCall("build-worker is not a command for users");
  void unlessRefused(() => finishFrom(port)).then((image) => port.postMessage(image));
}

async function finishFrom(port: MessagePort): Promise<string> {
  const messages = on(port, "message");
  const next = async <Message>(): Promise<Message> => (await messages.next()).value[0];
  const opening = await next<Opening>();
  const rest = plan(opening.options);
  const beforeLinking = rest.steps.length - 1;
  const encoded: Node[] = [];
  const stream = new Compilation(rest, opening.tables, opening.done).streamTo(beforeLinking, (definition) =>
    encoded.push(definition),
  );
  for (let text = await next<string | null>(); text !== null; text = await next()) stream.send(JSON.parse(text));
  stream.close();
  return new Compilation(rest, withDefinitions(stream.tables, encoded), beforeLinking).image();
}

const unlessRefused = (work: () => Promise<string | null>): Promise<string | null> =>
  work().catch((error: unknown) => (error instanceof Refusal ? null : Promise.reject(error)));
