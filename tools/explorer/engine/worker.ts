/** The Web Worker: an engine behind messages. */
import { expose } from "comlink";
import { Engine } from "./engine.ts";
import { failureOf } from "./failure.ts";
import { loadHost } from "./host.ts";

// This script is in the site's folder `assets`.
const engine = loadHost(new URL("..", location.href)).then(
  (open) => new Engine(open, (deadline) => postMessage({ deadline })),
);

expose(async (method: keyof Engine, ...args: unknown[]): Promise<unknown> => {
  try {
    const loaded = await engine;
    return Reflect.apply(loaded[method], loaded, args);
  } catch (error) {
    // An error's class does not survive a message.
    throw new Error(failureOf(error).message);
  }
});
