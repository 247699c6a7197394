/** Compiles the runtime for the target that is its argument, with and without --heap-debug, into dist/prebuilt. */
import { writeFileSync } from "node:fs";
import { targets } from "../../languages/facts/target.ts";
import { defaultOptions } from "../../passes/driver/options.ts";
import { variantOf } from "../../passes/driver/runtime.ts";
import { storePrebuilt } from "../host/prebuilt.ts";
import { runtime } from "../installed.ts";

for (const target of targets.filter((name) => name === process.argv[2])) {
  for (const heapDebug of [false, true]) {
    const options = { ...defaultOptions, target, heapDebug };
    writeFileSync(`dist/prebuilt/${variantOf(options)}`, storePrebuilt(runtime.compile(options)));
  }
}
