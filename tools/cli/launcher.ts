#!/usr/bin/env node
/** The `nanopas` command. Its workers start here too, with their arguments as their data. */
import { realpathSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { isMainThread, workerData } from "node:worker_threads";
import { launch } from "../../runtime/host/launch.js";
import { takesTiersLate } from "../../runtime/host/tiers.js";
import { runInForeground } from "../host/execute.ts";
import { filesIn } from "../host/files.ts";
import { wasiHost } from "../wasi-host.ts";
import { loadCommand } from "./load.ts";

/** `run FILE.wasm [-- ARGS]` does not wait for the compiler to load, nor for a second Node if it can do without. */
async function runModule([command, file = "", dashes = "--", ...args]: readonly string[]): Promise<number | undefined> {
  const image = command === "run" && /\.wasm$/i.test(file) && dashes === "--" && filesIn(".").read(file);
  if (!image) return undefined;
  const words = [realpathSync(file), ...args];
  if (!takesTiersLate) return runInForeground({ image, target: "wasm32-wasi", args: words });
  process.exit(await launch(wasiHost, Buffer.from(image, "latin1"), words));
}

function runCommand(words: readonly string[]): Promise<number> {
  const { main } = loadCommand(import.meta.url);
  // A changed flag voids code caches, Node's own included, so these come after loading.
  if (isMainThread) {
    // A compilation is over before deep inlining of the compiler's own code has paid for itself.
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
    // Nodes from `elaborate` last, so V8 would put all that their constructors make later straight into its old space.
    setFlagsFromString("--no-allocation-site-pretenuring");
  }
  return main(words);
}

const words: readonly string[] = isMainThread ? process.argv.slice(2) : workerData;
// If a module cannot be read or started, the command says why.
process.exitCode = (await runModule(words).catch(() => undefined)) ?? (await runCommand(words));
