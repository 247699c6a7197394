/**
 * For `node --import`: lets Node 20 load the sources as modules of its own. The compiler runs much slower under Vitest's
 * module runner, where each use of an import calls a getter, and under tsx, which names each closure as it is made.
 */
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// Node loads this file again in a thread of its own, and calls `load` there.
if (isMainThread) register(import.meta.url);

/** Every test file loads most of the compiler, so each text is translated only once. `npm ci` empties this. */
const cache = new URL("../../node_modules/.cache/strip-types/", import.meta.url);

/**
 * The sources name each other's files in full, so there is nothing to search for.
 * @type {import("node:module").ResolveHook}
 */
export function resolve(specifier, context, next) {
  const isSource = specifier.startsWith(".") && specifier.endsWith(".ts") && context.parentURL?.startsWith("file:");
  return isSource ? { url: new URL(specifier, context.parentURL).href, shortCircuit: true } : next(specifier, context);
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const file = new URL(url);
  if (!file.pathname.endsWith(".ts")) return next(url, context);
  const text = readFileSync(file);
  /** @type {import("esbuild").TransformOptions} */
  const options = { loader: "ts", target: "node20", sourcemap: "inline", sourcesContent: false, sourcefile: url };
  const entry = new URL(createHash("sha256").update(JSON.stringify(options)).update(text).digest("hex"), cache);
  if (!existsSync(entry)) {
    const { transform } = await import("esbuild");
    const { code } = await transform(text, options);
    // Another process must never see half a file.
    const draft = new URL(randomUUID(), cache);
    mkdirSync(cache, { recursive: true });
    writeFileSync(draft, code);
    renameSync(draft, entry);
  }
  return { format: "module", source: readFileSync(entry, "utf8"), shortCircuit: true };
}
