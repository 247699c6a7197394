/** Runs a WASI command in this process. These files are plain JavaScript, checked by tsc, so that Node can load them as they are. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { stackSizeMb } from "./command.js";

/**
 * The present offset as a POSIX rule. As in fpc, TZ counts only if it starts with a colon.
 * @returns {string}
 */
function timeZone() {
  if (!/^:./.test(process.env.TZ ?? "")) delete process.env.TZ;
  const minutesWest = new Date().getTimezoneOffset();
  const minutes = Math.abs(minutesWest);
  return `LOCAL${minutesWest < 0 ? "-" : "+"}${Math.floor(minutes / 60)}:${minutes % 60}`;
}

/**
 * It gets this process's standard streams and current folder.
 * @param {URL} host Any of the host's files, since a bundled copy of this one is not beside the others.
 * @param {Uint8Array} bytes
 * @param {readonly string[]} args From its own name on.
 * @returns {Promise<number>} Its exit status.
 */
export async function launch(host, bytes, args) {
  const env = { ...process.env };
  env.NANOPAS_TZ ??= timeZone();
  const worker = new Worker(new URL("worker.js", host), {
    workerData: { bytes, args, env },
    resourceLimits: { stackSizeMb },
    execArgv: ["--no-warnings"],
    // The module writes to the descriptors itself. Unless these are set, Node makes them non-blocking.
    stdout: true,
    stderr: true,
  });
  const [{ status, complaint }] = await once(worker, "message");
  if (complaint) console.error(`nanopas: ${args[0]} ${complaint}`);
  return status;
}
