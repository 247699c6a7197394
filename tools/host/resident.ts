/**
 * Runs WebAssembly modules on a thread that stays, and waits for each. Starting a Node for a module takes far longer than
 * a short run does.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type Ending, stackSizeMb } from "../../runtime/host/command.js";
import type { Job } from "../../runtime/host/resident.js";
import { wasiHost } from "../wasi-host.ts";
import { inScratchFolder } from "./execute.ts";

export interface Limits {
  readonly cwd: string;
  readonly input: Uint8Array;
  readonly timeout: number;
  readonly maxBuffer: number;
}

export interface Finished {
  readonly stdout: string;
  readonly stderr: string;
  /** Null if it was stopped at a limit. */
  readonly status: number | null;
}

interface Resident {
  readonly worker: Worker;
  readonly port: MessagePort;
  readonly finished: Int32Array;
}

let resident: Resident | undefined;

function startResident(): Resident {
  const { port1: port, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL("resident.js", wasiHost), {
    workerData: { port: port2, finished },
    transferList: [port2],
    resourceLimits: { stackSizeMb },
    execArgv: ["--no-warnings"],
    // WASI closes what the thread opens, and Node would close those numbers again.
    trackUnmanagedFds: false,
  });
  worker.unref();
  return { worker, port, finished };
}

/** Nothing if the time runs out. */
function endingOf(job: Job, timeout: number): Ending | undefined {
  resident ??= startResident();
  const { worker, port, finished } = resident;
  Atomics.store(finished, 0, 0);
  port.postMessage(job);
  const isLate = Atomics.wait(finished, 0, 0, timeout) === "timed-out";
  const reply = receiveMessageOnPort(port);
  if (reply && !isLate) return reply.message;
  resident = undefined;
  void worker.terminate();
  if (!isLate) throw new Error("the thread that runs modules has failed");
  return undefined;
}

export function runResident(image: string, args: string[], { cwd, input, timeout, maxBuffer }: Limits): Finished {
  return inScratchFolder((scratch) => {
    const streams = ["input", "output", "error"].map((name) => join(scratch, name));
    for (const [stream, path] of streams.entries()) writeFileSync(path, stream === 0 ? input : "");
    const bytes = Buffer.from(image, "latin1");
    const ending = endingOf(
      { bytes, args, env: { ...process.env }, folder: cwd, streams, mostOutput: maxBuffer },
      timeout,
    );
    const [stdout, stderr] = streams.slice(1).map((path) => readFileSync(path, "latin1"));
    const complaint = ending?.complaint ? `nanopas: ${args[0]} ${ending.complaint}\n` : "";
    const status = ending && stdout.length + stderr.length < maxBuffer ? ending.status : null;
    return { stdout, stderr: stderr + complaint, status };
  });
}
