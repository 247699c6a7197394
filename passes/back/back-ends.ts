import type { Target } from "../../languages/facts/target.ts";
import type { NarrowCalls } from "../../languages/generated/NarrowCalls.ts";
import type { LanguageTypes } from "../../languages/kit/language.ts";
import { WrongCall } from "../driver/errors.ts";
import type { Options } from "../driver/options.ts";
import type { Route } from "../driver/route.ts";
import { wasmRoute } from "./wasm/route.ts";
import { x86Route } from "./x86/route.ts";

/** The passes from three-address code to an executable. The last of them is the linker. */
type BackEnd = (options: Options) => Route<NarrowCalls, LanguageTypes>;

export const backEnds: Readonly<Record<Target, BackEnd>> = {
  "x86_64-linux": x86Route,
  "wasm32-wasi": ({ debugInfo }) => {
    if (!debugInfo) return wasmRoute;
    throw new WrongCall(
      "-g (debugInfo) is only for x86_64-linux: debug with --target x86_64-linux, or with `nanopas step`; a run-time error names its line without -g",
    );
  },
};
