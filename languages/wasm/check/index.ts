/** What holds of every program in the languages of the wasm32 back end. */

import { symbolsDefinedIn } from "../../data/check/symbols-defined.ts";
import { Stackified } from "../../generated/Stackified.ts";
import { Structured } from "../../generated/Structured.ts";
import { WasiModule } from "../../generated/WasiModule.ts";
import { WasmEncoded } from "../../generated/WasmEncoded.ts";
import { droppedIn, holdFrom, type InvariantDelta } from "../../kit/invariant.ts";
import { validCode } from "./code.ts";
import { structureWellTyped } from "./structured-types.ts";
import { validTrees } from "./types.ts";

const symbolsDefined = symbolsDefinedIn(Stackified);

export const wasmLanguages: InvariantDelta[] = [
  holdFrom(Structured, symbolsDefinedIn(Structured), structureWellTyped),
  holdFrom(Stackified, symbolsDefined, validTrees),
  droppedIn(WasmEncoded, validTrees),
  holdFrom(WasmEncoded, validCode),
  droppedIn(WasiModule, symbolsDefined, validCode),
];
