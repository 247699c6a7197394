/** Builds dist: the bundled command and library, the explorer, the library's types, and the precompiled runtime. */
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, parse, resolve } from "node:path";
import { build } from "esbuild";
import { targets } from "../../languages/facts/target.ts";
import { variantOf } from "../../passes/driver/runtime.ts";
import { defaultOptions } from "../../passes/framework/options.ts";
import { buildPage } from "../explorer/site/build-page.ts";
import { storePrebuilt } from "../host/prebuilt.ts";
import { runtime } from "../installed.ts";

rmSync("dist", { recursive: true, force: true });

const bundle = {
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
} as const;
const languages = readdirSync("languages/generated").map((file) => [
  `languages/${parse(file).name}`,
  `languages/generated/${file}`,
]);

// Apart, so that the library's many entries do not cut the command into many files to load.
await build({ ...bundle, entryPoints: { nanopas: "tools/cli/main.ts" } });
await build({
  ...bundle,
  entryPoints: { index: "tools/index.ts", "plugin-kit": "tools/api/plugin-kit.ts", ...Object.fromEntries(languages) },
});
chmodSync("dist/nanopas.js", 0o755);
await buildPage(resolve("dist/explorer"));

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tools/build/tsconfig.types.json"], { stdio: "inherit" });

mkdirSync("dist/prebuilt");
for (const target of targets) {
  for (const checked of [false, true]) {
    for (const heapDebug of [false, true]) {
      const options = { ...defaultOptions, target, checked, heapDebug };
      writeFileSync(`dist/prebuilt/${variantOf(options)}`, storePrebuilt(runtime.compile(options)));
    }
  }
}
