import { Worker } from "node:worker_threads";

const deepStackMegabytes = 900;

/** Runs a command line of this same program on another thread, which has a far deeper stack than the main one. */
export const startWorker = (args: readonly string[]): Worker =>
  new Worker(new URL(import.meta.url), { workerData: args, resourceLimits: { stackSizeMb: deepStackMegabytes } });
