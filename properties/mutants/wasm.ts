/** Faults in the wasm32 back end. */

import type * as graph from "../../languages/generated/AnyGraph.ts";
import type * as structure from "../../languages/generated/AnyStructure.ts";
import type * as wasm from "../../languages/generated/AnyWasm.ts";
import { traversal } from "../../languages/generated/WasmForms.ts";
import { buildFrames } from "../../passes/back/wasm/build-frames.ts";
import { encodeWasm } from "../../passes/back/wasm/encode-wasm.ts";
import { linkWasm } from "../../passes/back/wasm/link-wasm/index.ts";
import { mergeLoopEntries } from "../../passes/back/wasm/merge-loop-entries.ts";
import { rebaseAddresses } from "../../passes/back/wasm/rebase-addresses.ts";
import { recoverStructure } from "../../passes/back/wasm/recover-structure/index.ts";
import { shareLocals } from "../../passes/back/wasm/share-locals/index.ts";
import { stackify } from "../../passes/back/wasm/stackify/index.ts";
import { editorFor } from "./edit.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";

const fromGraph = mutantsFrom<graph.Node, structure.Node>("wasm32-wasi");
const fromStructure = mutantsFrom<structure.Node, wasm.Node>("wasm32-wasi");
const mutant = mutantsFrom<wasm.Node>("wasm32-wasi");
const edited = editorFor<wasm.Node>(traversal);

function sharedByName(func: wasm.Func): wasm.Func {
  const { localNames: names, localTypes: types } = func;
  const first = (local: number): number =>
    local < func.parameterCount
      ? local
      : names.findIndex((name, at) => name === names[local] && types[at] === types[local]);
  return edited(func, {
    LocalGet: (get) => ({ ...get, local: first(get.local) }),
    LocalSet: (set) => ({ ...set, local: first(set.local) }),
  });
}

export const wasmMutants: readonly Mutant[] = [
  mutantsFrom<graph.Node>("wasm32-wasi")({
    name: "loop-entries-reversed",
    of: mergeLoopEntries,
    summary: "A new header lists its loop's entries in the opposite order to their numbers.",
    output: {
      Switch: (header, { source }) =>
        source.kind === "Routine" &&
        header.index >= source.registerTypes.length && { ...header, targets: header.targets.toReversed() },
    },
  }),
  fromGraph({
    name: "loop-as-block",
    of: recoverStructure,
    summary: "A loop becomes a `block`, so the branch back to its head leaves it.",
    output: { Loop: (loop) => ({ ...loop, kind: "Block" }) },
  }),
  fromStructure({
    name: "operands-popped-in-reverse",
    of: stackify,
    summary: "A subtraction takes its operands from the stack in the wrong order.",
    output: {
      Binary: ({ left, right, ...operation }) =>
        operation.operator === "sub" && { ...operation, left: right, right: left },
    },
  }),
  fromStructure({
    name: "lanes-added-as-bytes",
    of: stackify,
    summary: "Vectors are added byte by byte whatever their lanes are, so carries are lost.",
    output: { Simd: (sum) => sum.operator === "add" && sum.shape.startsWith("i") && { ...sum, shape: "i8x16" } },
  }),
  mutant({
    name: "frame-never-dropped",
    of: buildFrames,
    summary: "A routine returns without giving its frame back to the shadow stack.",
    output: { SetStackPointer: ({ value }) => value.kind === "Binary" && [] },
  }),
  mutant({
    name: "negative-offset-dropped",
    of: rebaseAddresses,
    summary: "A load below its pointer, such as that of a string's length, loses its offset.",
    input: { Load: (load) => load.offset < 0 && { ...load, offset: 0 } },
  }),
  mutant({
    name: "locals-shared-while-live",
    of: shareLocals,
    summary: "Values of one name and type share a local even when both are live.",
    output: { Func: sharedByName },
  }),
  mutant({
    name: "constant-as-unsigned-leb",
    of: encodeWasm,
    summary: "A constant from 64 to 127 is written as an unsigned LEB128, and so is read as negative.",
    input: {
      Int: ({ value, ...constant }) =>
        typeof value === "number" && value >= 64 && value < 128 && { ...constant, value: value - 128 },
    },
  }),
  mutant({
    name: "data-cut-at-zero",
    of: linkWasm,
    summary: "Static data is copied into the module only as far as its first zero byte.",
    input: { Data: (data) => ({ ...data, bytes: data.bytes.split("\0")[0] }) },
  }),
];
