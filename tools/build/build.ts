/** Builds dist: the bundled command and library, the explorer, the library's types, and the precompiled runtime. */
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, parse, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { targets } from "../../languages/facts/target.ts";
import { buildPage } from "../explorer/site/build-page.ts";
import { bundleCommand } from "./bundle-command.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/prebuilt", { recursive: true });

// The runtime takes most of the time, so each target has a process of its own.
const prebuilt = Promise.all(
  targets.map((target) =>
    promisify(execFile)(process.execPath, [...process.execArgv, "tools/build/prebuild-runtime.ts", target]),
  ),
);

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
    x86: "tools/x86.ts",
    "plugin-kit": "tools/api/plugin-kit.ts",
    ...Object.fromEntries(languages),
  },
});
await buildPage(resolve("dist/explorer"));

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tools/build/tsconfig.types.json"], { stdio: "inherit" });

await prebuilt;
await bundleCommand(resolve("dist"));
