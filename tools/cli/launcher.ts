#!/usr/bin/env node
/** The `nanopas` command. Its workers start here too, with their arguments as their data. */
import { isMainThread, workerData } from "node:worker_threads";
import { loadCommand } from "./load.ts";

process.exitCode = await loadCommand(import.meta.url).main(isMainThread ? process.argv.slice(2) : workerData);
