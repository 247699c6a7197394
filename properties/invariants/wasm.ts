/** What holds in the languages of the wasm32 back end, and what its passes guarantee. */
import { Stackified } from "../../languages/generated/Stackified.ts";
import { Structured } from "../../languages/generated/Structured.ts";
import { WasiModule } from "../../languages/generated/WasiModule.ts";
import { WasmEncoded } from "../../languages/generated/WasmEncoded.ts";
import { buildFrames } from "../../passes/wasm/build-frames.ts";
import { encodeWasm } from "../../passes/wasm/encode-wasm.ts";
import { linkWasm } from "../../passes/wasm/link-wasm/index.ts";
import { rebaseAddresses } from "../../passes/wasm/rebase-addresses.ts";
import { recoverStructure } from "../../passes/wasm/recover-structure/index.ts";
import { shareLocals } from "../../passes/wasm/share-locals/index.ts";
import { stackify } from "../../passes/wasm/stackify/index.ts";
import { droppedIn, type Guarantee, guarantee, holdFrom, type InvariantDelta } from "./invariant.ts";
import { symbolsDefinedIn } from "./symbols-defined.ts";
import { bytesDecodeToTheirSource, moduleIsACommand } from "./wasm/bytes.ts";
import { validCode } from "./wasm/code.ts";
import { localsKeepValues } from "./wasm/locals.ts";
import { effectsInOrder, framesAreSound, offsetsCannotWrap } from "./wasm/memory.ts";
import { noNeedlessDispatch, pathsAreKept } from "./wasm/structure.ts";
import { structureWellTyped } from "./wasm/structured-types.ts";
import { validTrees } from "./wasm/types.ts";

const symbolsDefined = symbolsDefinedIn(Stackified);

export const wasmLanguages: InvariantDelta[] = [
  holdFrom(Structured, symbolsDefinedIn(Structured), structureWellTyped),
  holdFrom(Stackified, symbolsDefined, validTrees),
  droppedIn(WasmEncoded, validTrees),
  holdFrom(WasmEncoded, validCode),
  droppedIn(WasiModule, symbolsDefined, validCode),
];

export const wasmGuarantees: Guarantee[] = [
  guarantee(recoverStructure, pathsAreKept, noNeedlessDispatch),
  guarantee(stackify, effectsInOrder),
  guarantee(buildFrames, framesAreSound),
  guarantee(rebaseAddresses, offsetsCannotWrap),
  guarantee(shareLocals, localsKeepValues),
  guarantee(encodeWasm, bytesDecodeToTheirSource),
  guarantee(linkWasm, moduleIsACommand),
];
