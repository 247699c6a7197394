#!/usr/bin/env node
/** The `nanopas` command. Its workers start here too, with their arguments as their data. */
import { setFlagsFromString } from "node:v8";
import { isMainThread, workerData } from "node:worker_threads";
import { loadCommand } from "./load.ts";

const { main } = loadCommand(import.meta.url);
// A changed flag voids code caches, Node's own included, so these come after loading.
if (isMainThread) {
  // A compilation is over before deep inlining of the compiler's own code has paid for itself.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  // Nodes from `elaborate` last, so V8 would put all that their constructors make later straight into its old space.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
process.exitCode = await main(isMainThread ? process.argv.slice(2) : workerData);
