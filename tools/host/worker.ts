import { Worker } from "node:worker_threads";
import { commandFile } from "../installed.ts";

const deepStackMegabytes = 900;

/**
 * Runs a command line of `nanopas` on another thread, which has a far deeper stack than the main one. It gets none of
 * the flags that Node was started with, since those of a program that uses the library may not suit it.
 */
export const startWorker = (args: readonly string[], execArgv?: string[]): Worker =>
  new Worker(commandFile, { workerData: args, execArgv, resourceLimits: { stackSizeMb: deepStackMegabytes } });
