/** The last two passes are checked by reading their bytes back. */

import { wasiModule } from "../../../languages/facts/runtime.ts";
import type { LocalsShared } from "../../../languages/generated/LocalsShared.ts";
import type { Statement } from "../../../languages/generated/Rebased.ts";
import type { WasiModule } from "../../../languages/generated/WasiModule.ts";
import type { WasmEncoded } from "../../../languages/generated/WasmEncoded.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { inEachPair } from "../../../languages/wasm/check/checking.ts";
import { decode } from "../../../languages/wasm/decode.ts";

/** Bytes have no names for labels, so these are numbered as the decoder does. */
function renumbered(body: readonly Statement[]): Statement[] {
  const numbers: number[] = [];
  let count = 0;
  function renumber(node: Statement): Statement {
    switch (node.kind) {
      case "Block":
      case "Loop":
        numbers[node.label] = count++;
        return { ...node, label: numbers[node.label], body: node.body.map(renumber) };
      case "If":
        return { ...node, whenTrue: node.whenTrue.map(renumber), whenFalse: node.whenFalse.map(renumber) };
      case "Br":
      case "BrIf":
        return { ...node, label: numbers[node.label] };
      case "BrTable":
        return { ...node, labels: node.labels.map((label) => numbers[label]) };
      case "LocalSet":
      case "LinearStore":
      case "SetStackPointer":
      case "Drop":
      case "Return":
      case "Unreachable":
        return node;
    }
  }
  return body.map(renumber);
}

/** A narrow store is the same instruction whatever the sign of its cell. */
const unsignedStores = (key: string, value: unknown): unknown =>
  key === "span"
    ? undefined
    : value instanceof Object && "kind" in value && value.kind === "LinearStore" && "cell" in value
      ? { ...value, cell: String(value.cell).replace(/^i(8|16)$/, "u$1") }
      : value;

export const bytesDecodeToTheirSource: Invariant<LocalsShared, WasmEncoded> = {
  name: "bytes-decode-to-their-source",
  summary: "Decoding a function's bytes gives the trees that were encoded.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, code) => {
      if (original.kind !== "Func" || code.kind !== "Code") return undefined;
      const [wanted, found] = [{ ...original, body: renumbered(original.body) }, decode(code)];
      return JSON.stringify(wanted, unsignedStores) === JSON.stringify(found, unsignedStores)
        ? undefined
        : "decodes to something else";
    }),
};

export const moduleIsACommand: Invariant<WasmEncoded, WasiModule> = {
  name: "module-is-a-command",
  summary:
    "The engine finds the module valid, it imports only from WASI preview 1, and it exports `_start` and `memory`.",
  check({ image }) {
    try {
      const module = new WebAssembly.Module(Uint8Array.from(image, (byte) => byte.charCodeAt(0)));
      const foreign = WebAssembly.Module.imports(module).find((each) => each.module !== wasiModule);
      const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
      const missing = ["_start", "memory"].find((name) => !exported.includes(name));
      if (foreign) return { message: `the module imports from ${foreign.module}` };
      return missing ? { message: `the module does not export ${missing}` } : undefined;
    } catch (error) {
      if (error instanceof WebAssembly.CompileError) return { message: error.message };
      throw error;
    }
  },
};
