/** What the passes over the languages of the wasm32 back end guarantee of their output. */

import { buildFrames } from "../../passes/back/wasm/build-frames.ts";
import { encodeWasm } from "../../passes/back/wasm/encode-wasm.ts";
import { linkWasm } from "../../passes/back/wasm/link-wasm/index.ts";
import { mergeLoopEntries } from "../../passes/back/wasm/merge-loop-entries.ts";
import { rebaseAddresses } from "../../passes/back/wasm/rebase-addresses.ts";
import { recoverStructure } from "../../passes/back/wasm/recover-structure/index.ts";
import { shareLocals } from "../../passes/back/wasm/share-locals/index.ts";
import { stackify } from "../../passes/back/wasm/stackify/index.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";
import { bytesDecodeToTheirSource, moduleIsACommand } from "./wasm/bytes.ts";
import { localsKeepValues } from "./wasm/locals.ts";
import { effectsInOrder, framesAreSound, offsetsCannotWrap } from "./wasm/memory.ts";
import { dispatchKeepsPaths, noNeedlessDispatch, pathsAreKept } from "./wasm/structure.ts";

export const wasmGuarantees: Guarantee[] = [
  guarantee(mergeLoopEntries, dispatchKeepsPaths, noNeedlessDispatch),
  guarantee(recoverStructure, pathsAreKept),
  guarantee(stackify, effectsInOrder),
  guarantee(buildFrames, framesAreSound),
  guarantee(rebaseAddresses, offsetsCannotWrap),
  guarantee(shareLocals, localsKeepValues),
  guarantee(encodeWasm, bytesDecodeToTheirSource),
  guarantee(linkWasm, moduleIsACommand),
];
