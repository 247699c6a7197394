/** Only the main thread gets signals, so a command that was started again in a worker leaves its program to that one. */
import { parentPort } from "node:worker_threads";
import { type Invocation, runInForeground } from "../host/execute.ts";

export async function runOnMainThread(invocation: Invocation): Promise<number> {
  if (!parentPort) return runInForeground(invocation);
  parentPort.postMessage(invocation);
  return 0;
}
