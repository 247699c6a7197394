/** The worker in which a command runs under Node. Only a worker's stack can be made deep on every system. */
import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { runUnderNode } from "./node-wasi.js";
import { hintsFlag, takesTiersLate, tiersFor } from "./tiers.js";

const { bytes, args, env } = workerData;
// A changed flag voids Node's code caches, so this comes after all loading.
if (takesTiersLate) for (const flag of [hintsFlag, ...tiersFor(bytes)]) setFlagsFromString(flag);
parentPort?.postMessage(runUnderNode(bytes, process.cwd(), { args, env }));
