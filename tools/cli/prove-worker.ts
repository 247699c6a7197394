/** The explorer's prover. It has a thread of its own, so that the server goes on answering and can drop a proof. */
import { once } from "node:events";
import { parentPort, type Worker } from "node:worker_threads";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Files } from "../../passes/driver/setting.ts";
import type { ProofAnswer, ProofQuestion } from "../explorer/project.ts";
import type { Prover } from "../explorer/site/serve.ts";
import { startWorker } from "../host/worker.ts";

/** Questions are answered one at a time. The thread starts with the first. */
export function proverOnThread(): Prover {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function ask(question: string, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    worker ??= startWorker(["prove-worker"]);
    try {
      worker.postMessage(question);
      const [answer] = await once(worker, "message", { signal });
      return answer;
    } catch (error) {
      await worker.terminate();
      worker = undefined;
      throw error;
    }
  }

  return (question, abandoned) => {
    const answer = queue.then(() => ask(question, abandoned));
    queue = answer.catch(() => undefined);
    return answer;
  };
}

/** A question brings all that is needed, so nothing that it names is looked for on the disk. */
const noFiles: Files = { read: () => undefined, list: () => [] };

async function answerTo(json: string): Promise<ProofAnswer> {
  const [{ openSnapshot }, { proveAgainst }] = [
    await import("../api/open-snapshot.ts"),
    await import("../api/prove.ts"),
  ];
  try {
    const { before, after, routine }: Partial<ProofQuestion> = JSON.parse(json) ?? {};
    if (typeof before !== "string" || typeof after !== "string") throw new WrongCall("the question lacks a snapshot");
    // No pass is run, and the snapshots' own list of optimisers may name a plug-in that only the page has.
    const settings = { files: noFiles, level: 2 } as const;
    const [first, second] = [openSnapshot(before, settings, "the input"), openSnapshot(after, settings, "the output")];
    const { passes } = await proveAgainst(first, second, {
      routine: typeof routine === "string" ? routine : undefined,
    });
    return { routines: passes[0].routines };
  } catch (error) {
    return { fault: error instanceof Error ? error.message : `${error}` };
  }
}

export function answerQuestions(): void {
  parentPort?.on("message", async (question: string) =>
    parentPort?.postMessage(JSON.stringify(await answerTo(question))),
  );
}
