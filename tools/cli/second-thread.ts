/** The second thread of a large build, as a Node worker. */
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, type Worker } from "node:worker_threads";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { imageOnTwoThreads, type Port, type SecondThread, serveBackHalf } from "../../passes/driver/two-threads.ts";
import { plan } from "../api/open.ts";
import { startWorker } from "./worker.ts";

function portOf(end: Pick<Worker, "postMessage">, messages: ReturnType<typeof on>): Port {
  return { send: (message) => end.postMessage(message), receive: async () => (await messages.next()).value[0] };
}

function startThread(): SecondThread {
  const worker = startWorker(["build-worker"]);
  return { ...portOf(worker, on(worker, "message")), stop: () => worker.terminate() };
}

/** The executable file, one character for each byte. */
export async function imageOf(start: Compilation): Promise<string> {
  if (start.plan.setting.isPartial) (await import("../../passes/driver/whole.ts")).expectWhole(start);
  return availableParallelism() < 2 ? start.image() : imageOnTwoThreads(start, startThread);
}

/** What the worker runs. A crash is left unhandled, and so reaches the main thread as the worker's error. */
export function buildWorker(): void {
  if (!parentPort) throw new WrongCall("build-worker is not a command for users");
  void serveBackHalf(portOf(parentPort, on(parentPort, "message")), plan);
}
