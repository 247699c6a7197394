/** Worker threads for `fuzz --jobs`. Each runs this same command line program, with a hidden command. */
import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import type { Runner, Subject } from "../../properties/fuzz/campaign.ts";
import { attempt } from "../api/fuzz.ts";
import type { FuzzFlags } from "./fuzz.ts";
import { loadSettings } from "./input.ts";

export async function withWorkers<T>(
  count: number,
  flags: FuzzFlags,
  work: (runners: Runner[]) => Promise<T>,
): Promise<T> {
  const workerData = ["fuzz-worker", JSON.stringify(flags)];
  const workers = Array.from({ length: count }, () => new Worker(process.argv[1], { workerData }));
  const runnerFor =
    (worker: Worker): Runner =>
    async (subject) => {
      worker.postMessage(subject);
      const [trial] = await once(worker, "message");
      return trial;
    };
  try {
    return await work(workers.map(runnerFor));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export async function serve(flags: FuzzFlags): Promise<number> {
  const settings = await loadSettings(flags);
  parentPort?.on("message", async (subject: Subject) =>
    parentPort?.postMessage(await attempt(subject, flags, settings)),
  );
  return 0;
}
