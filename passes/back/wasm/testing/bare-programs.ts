/** Takes a graph that needs no runtime, and was written for x86-64, to a module and runs that. */
import * as g from "../../../../languages/generated/PhiFree.ts";
import { pointerBias } from "../../../../languages/wasm/memory-map.ts";
import { Builder } from "../../../graph/testing/bare-programs.ts";

/** Addresses stay i64s, but for where they are made and used. */
function withNarrowAddresses(routine) {
  const types = [...routine.registerTypes];
  const parameters = routine.name === "System.Start" ? [types.push("i32") - 1] : routine.parameters;
  const narrowed = (node) => {
    const isService = node.name === "System.OsWrite" || node.name === "System.OsExit";
    if (node.name === "System.OsStart") return [];
    if (!node.kind.endsWith("Address") && !("address" in node) && !isService) return [node];
    const narrow = () => types.push("i32") - 1;
    if (isService) {
      const wraps = node.args.slice(0, 2).map((argument) => g.Convert(narrow(), "wrap", "i32", argument));
      return [...wraps, { ...node, args: [...wraps.map(({ to }) => to), ...node.args.slice(2)] }];
    }
    const address = narrow();
    if ("address" in node) return [g.Convert(address, "wrap", "i32", node.address), { ...node, address }];
    return [{ ...node, to: address }, g.Convert(node.to, "zext32", "i64", address)];
  };
  const blocks = routine.blocks.map((block) => ({ ...block, body: block.body.flatMap(narrowed) }));
  return { ...routine, parameters, blocks, registerTypes: types, registerNames: types.map(() => "") };
}

/** A routine that hands its arguments to the host. */
function service(name, types) {
  const b = new Builder();
  const parameters = types.map(b.register);
  b.body.push(g.Call(null, `wasi_snapshot_preview1.${name}`, parameters));
  return b.routine(`System.${name}`, parameters, null);
}

export function forWasm({ name, definitions }) {
  const own = definitions.filter((each) => !each.name.startsWith("System.Os") && each.name !== "thread");
  const services = [service("OsWrite", ["i32", "i32", "i64"]), service("OsExit", ["i32"]), service("Fail", ["i32"])];
  return g.Program(name, [
    ...services,
    ...own.map((each) => (each.kind === "Data" ? each : withNarrowAddresses(each))),
  ]);
}

export function runModule({ image }) {
  const outcome = { ending: undefined, stdout: "" };
  const host = {
    OsWrite(_, pointer, count) {
      outcome.stdout += Buffer.from(exports.memory.buffer, pointer - pointerBias, Number(count)).toString("latin1");
    },
    OsExit(status) {
      outcome.ending = { kind: "exited", status };
    },
    Fail(code) {
      throw new Error(`run-time error ${code}`);
    },
  };
  const module = new WebAssembly.Module(Buffer.from(image, "latin1"));
  const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: host });
  exports._start();
  return outcome;
}
