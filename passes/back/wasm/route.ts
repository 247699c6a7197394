import { NarrowCalls } from "../../../languages/generated/NarrowCalls.ts";
import { Route } from "../../driver/route.ts";
import { buildFrames } from "./build-frames.ts";
import { encodeWasm } from "./encode-wasm.ts";
import { linkWasm } from "./link-wasm/index.ts";
import { mergeLoopEntries } from "./merge-loop-entries.ts";
import { rebaseAddresses } from "./rebase-addresses.ts";
import { recoverStructure } from "./recover-structure/index.ts";
import { shareLocals } from "./share-locals/index.ts";
import { softenExtended } from "./soften-extended.ts";
import { stackify } from "./stackify/index.ts";

/** From three-address code to a WASI command. */
export const wasmRoute = Route.from(NarrowCalls)
  .add(softenExtended)
  .add(mergeLoopEntries)
  .add(recoverStructure)
  .add(stackify)
  .add(buildFrames)
  .add(rebaseAddresses)
  .add(shareLocals)
  .add(encodeWasm)
  .add(linkWasm);
