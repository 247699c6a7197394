/** The worker in which a command runs under Node. Only a worker's stack can be made deep on every system. */
import { setFlagsFromString } from "node:v8";
import { WASI } from "node:wasi";
import { parentPort, workerData } from "node:worker_threads";
import { Exit, runCommand } from "./command.js";
import { confined } from "./confine.js";
import { hintsFlag, takesTiersLate, tiersFor } from "./tiers.js";

/** @typedef {(...args: unknown[]) => unknown} Call */

const errors = { tryAgain: 6, brokenPipe: 64 };
/** What a shell reports of a process that SIGPIPE ended. */
const brokenPipeStatus = 141;

/**
 * Node's own functions can abort the process once memory has grown, unless they are called from JavaScript.
 * @param {Call} call
 * @returns {Call}
 */
function wrapped(call) {
  return (...args) => {
    for (;;) {
      const error = call(...args);
      if (error === errors.brokenPipe) throw new Exit(brokenPipeStatus);
      if (error !== errors.tryAgain) return error;
      // Another process has made a stream non-blocking.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  };
}

const here = process.cwd();
const wasi = new WASI({
  version: "preview1",
  args: workerData.args,
  env: workerData.env,
  preopens: { ".": here, [here]: here },
});
const calls = Object.fromEntries(Object.entries(wasi.wasiImport).map(([name, call]) => [name, wrapped(call)]));
// A changed flag voids Node's code caches, so this comes after all loading.
if (takesTiersLate) for (const flag of [hintsFlag, ...tiersFor(workerData.bytes)]) setFlagsFromString(flag);
/** @type {WebAssembly.Memory} */
let memory;
const ending = runCommand(
  workerData.bytes,
  confined(calls, here, () => memory.buffer),
  (instance) => {
    if (instance.exports.memory instanceof WebAssembly.Memory) memory = instance.exports.memory;
    wasi.start(instance);
  },
);
parentPort?.postMessage(ending);
