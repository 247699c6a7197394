/** The other threads of a large build, as Node workers that run the command. */
import { on, once } from "node:events";
import { MessageChannel, type MessagePort, parentPort } from "node:worker_threads";
import type { Port, Threads } from "../../passes/driver/build/threads.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { startWorker } from "./worker.ts";

/** A thread's ends of the lines from the one before it and to the next. */
type Ends = readonly [from: MessagePort, to: MessagePort];

function portOf([from, to]: Ends, crash: Promise<never>[] = []): Port {
  const messages = on(from, "message");
  return {
    send: (message) => to.postMessage(message),
    receive: async () => (await Promise.race([messages.next(), ...crash])).value[0],
  };
}

function startRing(others: number): ReturnType<Threads["start"]> {
  const lines = Array.from({ length: others + 1 }, () => new MessageChannel());
  const [own, ...theirs] = lines.map((line, at): Ends => [line.port2, lines[(at + 1) % lines.length].port1]);
  const workers = theirs.map((ends) => {
    const worker = startWorker(["build-worker"], []);
    worker.postMessage(ends, [...ends]);
    return worker;
  });
  const crash = new Promise<never>((_, reject) => {
    for (const worker of workers) worker.on("error", reject);
  });
  // It is raised where a message is awaited, and may come when none is.
  crash.catch(() => {});
  function stop(): Promise<unknown> {
    for (const end of own) end.close();
    return Promise.all(workers.map((worker) => worker.terminate()));
  }
  return { ...portOf(own, [crash]), stop };
}

export const workerThreads = (count: number): Threads => ({ count, start: startRing });

/** For a worker that `workerThreads` started. */
export async function portInRing(): Promise<Port> {
  if (!parentPort) throw new WrongCall("build-worker is not a command for users");
  const [ends] = await once(parentPort, "message");
  return portOf(ends);
}
