/**
 * For `node --import`: lets Node 20 load the sources as modules of its own. The compiler runs much slower under Vitest's
 * module runner, where each use of an import calls a getter, and under tsx, which names each closure as it is made.
 */
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transform } from "esbuild";

// Node loads this file again in a thread of its own, and calls `load` there.
if (isMainThread) register(import.meta.url);

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const file = new URL(url);
  if (!file.pathname.endsWith(".ts")) return next(url, context);
  const { code } = await transform(readFileSync(file), {
    loader: "ts",
    target: "node20",
    sourcemap: "inline",
    sourcefile: url,
  });
  return { format: "module", source: code, shortCircuit: true };
}
