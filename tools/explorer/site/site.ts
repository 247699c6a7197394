/** The files of an explorer site. Its bundled copy is in `dist`, beside the page and the prebuilt runtime. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { targets } from "../../../languages/facts/target.ts";
import { defaultOptions, type Options } from "../../../passes/driver/options.ts";
import { variantOf } from "../../../passes/driver/runtime.ts";
import type { Project } from "../project.ts";
import { bundlePlugin } from "./bundle-plugin.ts";
import { gatherProgram } from "./program.ts";
import { publicName } from "./public-paths.ts";

/** Contents by path. */
export type Site = ReadonlyMap<string, Uint8Array | string>;

export interface SiteRequest {
  readonly file: string | undefined;
  readonly options: Partial<Options>;
  readonly mutant: string | null;
  readonly plugins: readonly string[];
  /** If not, it is served to the user whose disk it comes from. */
  readonly isExport: boolean;
}

const installed = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const filesUnder = (folder: string): [path: string, bytes: Buffer][] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);

export async function makeSite({ file, options, mutant, plugins, isExport }: SiteRequest): Promise<Site> {
  const { heapDebug = false } = options;
  const variants = targets.map((target) => variantOf({ ...defaultOptions, target, heapDebug }));
  const gathered = gatherProgram(file, options);
  const project: Project = {
    ...gathered,
    localPaths: isExport ? null : gathered.localPaths,
    isServed: !isExport,
    mutant,
    plugins: plugins.map((plugin, index) => ({
      file: isExport ? publicName(plugin) : plugin,
      url: `plugins/${index}.js`,
    })),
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
  for (const [index, { url }] of project.plugins.entries()) site.set(url, await bundlePlugin(plugins[index]));
  return site;
}
