/**
 * Compiles on several threads, as on an assembly line: each has a segment of the route, and hands every definition on to
 * the next. A pass sees what it would see on one thread, in the same order, so the bytes are the same. And each thread has
 * V8 optimise only its own passes.
 */
import { Refusal } from "../../../languages/kit/diagnostics.ts";
import { unflatten } from "../../../languages/kit/flat.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { Compilation, type Plan } from "../compilation.ts";
import type { Options } from "../options.ts";
import type { Pass } from "../pass.ts";
import { definitionsOf } from "../run-passes.ts";
import { joinTraces } from "./notes.ts";
import { type Product, Segment } from "./segment.ts";

/** A thread's place in a ring: it sends to the next thread, and receives from the one before, in order. */
export interface Port {
  send(message: unknown): void;
  /** Rejects if a thread crashes. */
  receive<Message>(): Promise<Message>;
}

export interface Threads {
  /** The most to use, with the caller's own. */
  readonly count: number;
  /** Makes a ring of the caller and so many others, each of which runs `serveSegment`. */
  start(others: number): Port & { stop(): Promise<unknown> };
}

/** The first message. Batches of products follow. */
interface Opening {
  readonly options: Options;
  readonly tables: Node;
  /** Where the receiver's segment starts, and where it and each later one ends. */
  readonly bounds: readonly number[];
  readonly isTraced: boolean;
}

type Batch = readonly Product[] | "end" | "refused";

/** A message costs as much as a few small definitions. */
const batchSize = 16;

/** Roughly the time that a pass takes on a large program, where an optimiser's is 10. */
const costOf = ({ optional, from }: Pass): number =>
  optional ? 1 : from.family === "Tree" ? 6 : from.family === "Graph" ? 10 : 12;

/** The first thread also finds the warnings, and in a traced build it works out what the cache is to keep. */
const costOfLeading = (isTraced: boolean): number => (isTraced ? 60 : 15);

/** Cuts the passes from `stage` to the linker into segments of about equal cost. */
function boundsFor({ plan, done }: Compilation, count: number, isTraced: boolean): number[] {
  const end = plan.steps.length - 1;
  let total = costOfLeading(isTraced);
  const middles = plan.steps.slice(done, end).map(({ pass }) => {
    total += costOf(pass);
    return total - costOf(pass) / 2;
  });
  const cutAt = (thread: number): number => done + middles.filter((cost) => cost < (total * thread) / count).length;
  return [...new Set([done, ...Array.from({ length: count - 1 }, (_, thread) => cutAt(thread + 1)), end])];
}

/** The program as the linker takes it, but in parts. */
export interface Assembly {
  readonly tables: Node;
  /** One for each of the program's definitions, and then those that passes added of their own accord. */
  readonly products: readonly Product[];
}

interface Order {
  readonly isTraced: boolean;
  /** Work for this thread while the others finish. */
  readonly meanwhile: () => void;
}

/** Null if a pass refuses the program. Threads may meet refusals out of order, so the caller must find the first itself. */
export async function compileOnThreads(stage: Compilation, threads: Threads, order: Order): Promise<Assembly | null> {
  const { isTraced, meanwhile } = order;
  const [, ...bounds] = boundsFor(stage, threads.count, isTraced);
  const port = threads.start(bounds.length - 1);
  try {
    const segment = new Segment(stage, bounds[0], isTraced);
    port.send({ options: stage.plan.setting.options, tables: segment.tables, bounds, isTraced } satisfies Opening);
    const definitions = definitionsOf(stage.program);
    for (let at = 0; at < definitions.length; at += batchSize)
      port.send(definitions.slice(at, at + batchSize).map((definition) => segment.compile([definition])));
    finish(port, segment);
    meanwhile();
    return await collect(port);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  } finally {
    await port.stop();
  }
}

function finish(port: Port, segment: Segment): void {
  port.send([segment.close()] satisfies Batch);
  port.send("end" satisfies Batch);
}

async function collect(port: Port): Promise<Assembly | null> {
  const opening = await port.receive<Opening | "refused">();
  if (opening === "refused") return null;
  const products: Product[] = [];
  for (let batch = await port.receive<Batch>(); batch !== "end"; batch = await port.receive<Batch>()) {
    if (batch === "refused") return null;
    products.push(...batch);
  }
  return { tables: opening.tables, products };
}

/** What each of the other threads runs. */
export async function serveSegment(port: Port, planFor: (options: Options) => Plan): Promise<void> {
  try {
    const opening = await port.receive<Opening | "refused">();
    if (opening === "refused") return port.send(opening);
    const [start, ...bounds] = opening.bounds;
    const stage = new Compilation(planFor(opening.options), opening.tables, start);
    const segment = new Segment(stage, bounds[0], opening.isTraced);
    port.send({ ...opening, tables: segment.tables, bounds } satisfies Opening);
    const takeOn = ({ definitions, trace }: Product): Product => {
      const product = segment.compile(unflatten(definitions, stage.language.traversal));
      return { ...product, trace: joinTraces(trace, product.trace) };
    };
    for (let batch = await port.receive<Batch>(); batch !== "end"; batch = await port.receive<Batch>()) {
      if (batch === "refused") return port.send(batch);
      port.send(batch.map(takeOn));
    }
    finish(port, segment);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    port.send("refused" satisfies Batch);
  }
}
