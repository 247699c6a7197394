/** Runs a WASI command under any implementation of WASI, in Node or in a browser, and turns its traps into endings. */

/** @typedef {{ status: number, complaint?: string }} Ending A complaint says why the module did not run, or broke off. */
/** @typedef {(...args: never[]) => unknown} Call */

/** The engine's frames are larger than native ones, so what fits 8 MiB there needs several times as much here. */
export const stackSizeMb = 128;

const statuses = { notACommand: 2, trapped: 134 };
const mostTraps = 8;

/** Thrown through the module's frames to end it. */
export class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

/**
 * Pascal's run-time error for a trap. Engines differ in what they throw when their own stack overflows.
 * @param {Error} trap
 * @returns {number}
 */
function runErrorOf(trap) {
  if (!(trap instanceof WebAssembly.RuntimeError)) return 202;
  return /by zero|unrepresentable/.test(trap.message) ? 200 : 216;
}

/**
 * The place of the innermost code under way at a trap that has one, or 0. Engines give offsets in the module.
 * @param {WebAssembly.Module} module
 * @param {Error} trap
 * @returns {number}
 */
function placeOf(module, { stack = "" }) {
  const [section] = WebAssembly.Module.customSections(module, "nanopas.places");
  const pairs = new Uint32Array(section ?? []);
  const places = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) => {
    const row = pairs.findLastIndex((start, index) => index % 2 === 0 && start <= Number(offset));
    return row < 0 ? 0 : pairs[row + 1];
  });
  return places.find(Boolean) ?? 0;
}

/**
 * After a trap, a module from nanopas is asked to flush its output and to end as a Pascal program does.
 * @param {() => void} start
 * @param {WebAssembly.Module} module
 * @param {unknown} fail
 * @returns {Ending}
 */
function runToEnd(start, module, fail) {
  let next = start;
  for (let traps = 0; ; traps++) {
    try {
      next();
      return { status: 0 };
    } catch (thrown) {
      if (thrown instanceof Exit) return { status: thrown.status };
      if (!(thrown instanceof Error)) throw thrown;
      if (typeof fail !== "function") return { status: statuses.trapped, complaint: `trapped: ${thrown.message}` };
      const code = runErrorOf(thrown);
      if (traps === mostTraps) return { status: code };
      next = () => fail(code, placeOf(module, thrown));
    }
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {Record<string, Call>} calls WASI's functions.
 * @param {(instance: WebAssembly.Instance) => void} start Gives the instance to the implementation, which calls `_start`.
 * @returns {Ending}
 */
export function runCommand(bytes, calls, start) {
  /** @type {(status: number) => never} */
  const exit = (status) => {
    throw new Exit(status & 255);
  };
  /** @type {(why: string) => Ending} */
  const refused = (why) => ({ status: statuses.notACommand, complaint: `is not a WASI command: ${why}` });
  try {
    const module = new WebAssembly.Module(bytes);
    const foreign = WebAssembly.Module.imports(module).find((each) => each.module !== "wasi_snapshot_preview1");
    if (foreign) return refused(`it imports ${JSON.stringify(`${foreign.module}.${foreign.name}`)}`);
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: { ...calls, proc_exit: exit } });
    const { _start, memory, nanopas_fail, nanopas_fail_at } = instance.exports;
    if (typeof _start !== "function") return refused("it exports no function _start");
    if (!(memory instanceof WebAssembly.Memory)) return refused("it exports no memory");
    return runToEnd(() => start(instance), module, nanopas_fail_at ?? nanopas_fail);
  } catch (error) {
    return refused(String(error instanceof Error ? error.message : error).replace(/^WebAssembly\.\w+\(\): /, ""));
  }
}
