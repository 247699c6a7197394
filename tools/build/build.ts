/** Builds dist: the bundled command and library, the explorer, the library's types, and the precompiled runtime. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, parse, resolve } from "node:path";
import { build } from "esbuild";
import { targets } from "../../languages/facts/target.ts";
import { defaultOptions } from "../../passes/driver/options.ts";
import { variantOf } from "../../passes/driver/runtime.ts";
import { buildPage } from "../explorer/site/build-page.ts";
import { storePrebuilt } from "../host/prebuilt.ts";
import { runtime } from "../installed.ts";
import { bundleCommand } from "./bundle-command.ts";

rmSync("dist", { recursive: true, force: true });

const languages = readdirSync("languages/generated").map((file) => [
  `languages/${parse(file).name}`,
  `languages/generated/${file}`,
]);

await build({
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
  entryPoints: {
    index: "tools/index.ts",
    graph: "tools/graph.ts",
    "plugin-kit": "tools/api/plugin-kit.ts",
    ...Object.fromEntries(languages),
  },
});
await buildPage(resolve("dist/explorer"));

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tools/build/tsconfig.types.json"], { stdio: "inherit" });

mkdirSync("dist/prebuilt");
for (const target of targets) {
  for (const heapDebug of [false, true]) {
    const options = { ...defaultOptions, target, heapDebug };
    writeFileSync(`dist/prebuilt/${variantOf(options)}`, storePrebuilt(runtime.compile(options)));
  }
}

await bundleCommand(resolve("dist"));
