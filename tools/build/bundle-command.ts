import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { files, loadCommand } from "../cli/load.ts";

/** Writes the command into a folder that already has the prebuilt runtime. */
export async function bundleCommand(folder: string): Promise<void> {
  const launcher = join(folder, "nanopas.js");
  await build({
    entryPoints: ["tools/cli/launcher.ts"],
    outfile: launcher,
    bundle: true,
    format: "esm",
    platform: "node",
  });
  chmodSync(launcher, 0o755);

  await build({
    entryPoints: ["tools/cli/main.ts"],
    outfile: join(folder, files.bundle),
    bundle: true,
    format: "cjs",
    platform: "node",
    // `build` needs none of these packages.
    external: ["ajv", "esbuild", "fast-check", "z3-solver", "*/import-module.ts"],
    define: { "import.meta.url": "launcherUrl" },
    banner: { js: '(function (require, launcherUrl) { "use strict"; const module = {};' },
    footer: { js: "return module.exports; })" },
  });

  const prebuilt = readdirSync(join(folder, "prebuilt")).map((variant) => join("prebuilt", variant));
  const id = createHash("sha1");
  for (const part of [files.bundle, ...prebuilt.sort()]) id.update(readFileSync(join(folder, part)));
  writeFileSync(join(folder, "build-id"), id.digest("hex"));

  // The code cache holds the functions that have run, so first compile a program that needs most of them.
  const { main, script } = loadCommand(pathToFileURL(launcher).href);
  for (const sample of ["golden/bench/wordcount.pas", "golden/bench/nbody.pas", "golden/core/case_labels.pas"]) {
    if ((await main(["build", sample, "-o", join(folder, "sample")])) !== 0)
      throw new Error(`${sample} does not compile`);
  }
  rmSync(join(folder, "sample"));
  writeFileSync(join(folder, files.cache), script.createCachedData());
}
