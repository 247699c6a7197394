#!/usr/bin/env node
/** The `nanopas` command. Its workers start here too, with their arguments as their data. */
import { setFlagsFromString } from "node:v8";
import { isMainThread, workerData } from "node:worker_threads";
import { loadCommand } from "./load.ts";

const { main } = loadCommand(import.meta.url);
// A compilation is over before deep inlining of the compiler's own code has paid for itself. A changed flag voids code
// caches, Node's own included, so this comes after loading.
if (isMainThread) setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
process.exitCode = await main(isMainThread ? process.argv.slice(2) : workerData);
