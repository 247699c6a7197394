/**
 * Runs a WASI command under Node, with this process's standard streams and current folder. These files are plain
 * JavaScript, checked by tsc, so that a worker or a new process can load them as they are.
 */
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { tiersFor } from "./tiers.js";

/** The engine's frames are larger than native ones, so what fits 8 MiB there needs several times as much here. */
const stackSizeMb = 128;

/**
 * @param {Uint8Array} bytes
 * @param {readonly string[]} args Argument 0 is the program's name.
 * @returns {Promise<import("./command.js").Ending>}
 */
export async function launch(bytes, args) {
  for (const flag of ["--wasm-lazy-compilation", ...tiersFor(bytes)]) setFlagsFromString(flag);
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { bytes, args },
    resourceLimits: { stackSizeMb },
    execArgv: ["--no-warnings"],
    // The module writes to the descriptors itself. Unless these are set, Node makes them non-blocking.
    stdout: true,
    stderr: true,
  });
  const [ending] = await once(worker, "message");
  return ending;
}
