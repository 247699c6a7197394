import type { Target } from "../../languages/facts/target.ts";
import type { NarrowCalls } from "../../languages/generated/NarrowCalls.ts";
import type { LanguageTypes } from "../../languages/kit/language.ts";
import type { Route } from "../driver/route.ts";
import { wasmRoute } from "./wasm/route.ts";
import { x86Route } from "./x86/route.ts";

/** For each target, the passes from three-address code to an executable. The last of them is the linker. */
export const backEnds: Readonly<Record<Target, Route<NarrowCalls, LanguageTypes>>> = {
  "x86_64-linux": x86Route,
  "wasm32-wasi": wasmRoute,
};
