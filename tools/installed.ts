/** What comes with the package. This file and its bundled copy are both one folder below the package's root. */
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Runtime } from "../passes/driver/runtime.ts";
import { filesIn, partsOf } from "./host/files.ts";
import { openPrebuilt } from "./host/prebuilt.ts";

/** Only the bundle has `prebuilt` beside it, so the sources never meet a stale runtime. The Makefile knows when it is fresh. */
const prebuilt = process.env.NANOPAS_JUST_BUILT ? "../dist/prebuilt" : "prebuilt";

export const runtime: Runtime = new Runtime(
  filesIn(fileURLToPath(new URL("../runtime", import.meta.url))),
  (variant) => {
    const file = new URL(`${prebuilt}/${variant}`, import.meta.url);
    return existsSync(file) ? openPrebuilt(partsOf(file)) : undefined;
  },
);

const dist = new URL(import.meta.url.endsWith(".ts") ? "../dist/" : "./", import.meta.url);

export const commandFile: URL = new URL("nanopas.js", dist);

/** A digest of the compiler and its runtime. Unlike the version, it also tells a changed checkout from the release. */
export const buildId = (): string => readFileSync(new URL("build-id", dist), "latin1");

export const courseFolder: URL = new URL("../docs/course/", import.meta.url);

export const version = (): string =>
  JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
