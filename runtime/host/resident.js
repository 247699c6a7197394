/** A worker that runs one command after another, with files for their standard streams. See tools/host/resident.ts. */
import { openSync, statSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { Exit } from "./command.js";
import { runUnderNode } from "./node-wasi.js";

/**
 * @typedef {object} Job
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {string[]} args
 * @property {NodeJS.ProcessEnv} env
 * @property {string} folder
 * @property {string[]} streams The paths of standard input, output and error.
 * @property {number} mostOutput The command is ended once it has written this many bytes to one of those.
 */

/** The standard streams, and the folder under its two names. */
const handlesAtStart = 5;

/** @type {(job: Job) => import("./command.js").Ending} */
function run({ bytes, args, env, folder, streams, mostOutput }) {
  const [stdin, stdout, stderr] = streams.map((path, stream) => openSync(path, stream === 0 ? "r" : "a"));
  let handles = handlesAtStart;
  /** @type {((handle: number) => unknown) | undefined} */
  let close;
  const ending = runUnderNode(bytes, folder, { args, env, stdin, stdout, stderr }, (calls) => {
    close = calls.fd_close;
    return {
      ...calls,
      path_open(...given) {
        handles++;
        return calls.path_open(...given);
      },
      fd_write(handle, ...given) {
        const error = calls.fd_write(handle, ...given);
        if ((handle === 1 || handle === 2) && statSync(streams[handle]).size >= mostOutput) throw new Exit(0);
        return error;
      },
    };
  });
  // No process ends, so nothing else would close them. A module that never started leaves WASI unable to.
  if (!ending.complaint) for (let handle = 0; handle < handles; handle++) close?.(handle);
  return ending;
}

const { port, finished } = workerData;
port.on("message", (/** @type {Job} */ job) => {
  try {
    port.postMessage(run(job));
  } finally {
    Atomics.store(finished, 0, 1);
    Atomics.notify(finished, 0);
  }
});
