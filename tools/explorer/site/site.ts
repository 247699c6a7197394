/** The files of an explorer site. Its bundled copy is in `dist`, beside the page and the prebuilt runtime. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { targets } from "../../../languages/facts/target.ts";
import { variantOf } from "../../../passes/driver/runtime.ts";
import { WrongCall } from "../../../passes/framework/errors.ts";
import { defaultOptions, type Options } from "../../../passes/framework/options.ts";
import { reasonFor } from "../../host/files.ts";
import type { Project } from "../project.ts";
import { bundlePlugin } from "./bundle-plugin.ts";
import { gatherProgram } from "./program.ts";

/** Contents by path. */
export type Site = ReadonlyMap<string, Uint8Array | string>;

export interface SiteRequest {
  readonly file: string | undefined;
  readonly options: Partial<Options>;
  readonly mutant: string | null;
  readonly plugins: readonly string[];
}

const installed = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const filesUnder = (folder: string): [path: string, bytes: Buffer][] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);

export async function makeSite({ file, options, mutant, plugins }: SiteRequest): Promise<Site> {
  const { heapDebug = false } = options;
  const variants = targets.map((target) => variantOf({ ...defaultOptions, target, heapDebug }));
  const project: Project = {
    program: file === undefined ? null : gatherProgram(file, options),
    options,
    mutant,
    plugins: plugins.map((plugin, index) => ({ file: plugin, url: `plugins/${index}.js` })),
    prebuilt: variants.filter((variant) => existsSync(installed(`prebuilt/${variant}`))),
  };
  const runtime = filesUnder(installed("../runtime")).filter(([path]) => !path.endsWith(".ts"));
  const site = new Map<string, Uint8Array | string>(filesUnder(installed("explorer")));
  site.set("project.json", JSON.stringify(project));
  site.set(
    "runtime.json",
    JSON.stringify(Object.fromEntries(runtime.map(([path, bytes]) => [path, bytes.toString("latin1")]))),
  );
  for (const variant of project.prebuilt)
    site.set(`prebuilt/${variant}`, readFileSync(installed(`prebuilt/${variant}`)));
  for (const { file, url } of project.plugins) site.set(url, await bundlePlugin(file));
  return site;
}

/** Refuses a folder where it would overwrite files, unless they are an earlier export's. */
export function exportSite(site: Site, folder: string): void {
  const taken = [...site.keys()].filter((path) => existsSync(join(folder, path)));
  if (taken.length > 0 && !(taken.includes("project.json") && taken.includes("runtime.json")))
    throw new WrongCall(`exporting would overwrite ${join(folder, taken[0])}; name another folder`);
  try {
    for (const [path, contents] of site) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
  } catch (error) {
    throw new WrongCall(`cannot write to ${folder}: ${reasonFor(error)}`);
  }
}
