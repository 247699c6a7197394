/** The Web Worker: an engine behind messages. */
import { expose } from "comlink";
import type { Job } from "../project.ts";
import { Engine } from "./engine.ts";
import { failureOf } from "./failure.ts";
import { loadHost } from "./host.ts";

// This script is in the site's folder `assets`.
const host = loadHost(new URL("..", location.href), (isPassRunning) => postMessage({ isPassRunning }));
const engine = host.then((loaded) => new Engine(loaded, (deadline) => postMessage({ deadline })));

expose(async (method: keyof Engine, job: Job, ...args: unknown[]): Promise<unknown> => {
  try {
    const loaded = await engine;
    await (await host).prepare(job);
    return await Reflect.apply(loaded[method], loaded, [job, ...args]);
  } catch (error) {
    // An error's class does not survive a message.
    throw new Error(failureOf(error).message);
  }
});
