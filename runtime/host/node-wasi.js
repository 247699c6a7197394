/** Runs a command under Node's own WASI. */
import { WASI } from "node:wasi";
import { Exit, runCommand } from "./command.js";
import { confined } from "./confine.js";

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

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} folder The only one that the command can reach.
 * @param {Omit<import("node:wasi").WASIOptions, "version" | "preopens">} options
 * @param {(calls: Record<string, Call>) => Record<string, Call>} change Stands between the command and WASI's functions.
 * @returns {import("./command.js").Ending}
 */
export function runUnderNode(bytes, folder, options, change = (calls) => calls) {
  const wasi = new WASI({ ...options, version: "preview1", preopens: { ".": folder, [folder]: folder } });
  const calls = Object.fromEntries(Object.entries(wasi.wasiImport).map(([name, call]) => [name, wrapped(call)]));
  /** @type {WebAssembly.Memory} */
  let memory;
  return runCommand(bytes, change(confined(calls, folder, () => memory.buffer)), (instance) => {
    if (instance.exports.memory instanceof WebAssembly.Memory) memory = instance.exports.memory;
    wasi.start(instance);
  });
}
