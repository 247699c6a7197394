/** What the command gets from the disk, the worker gets from the site. */
import type { Compilation, PlanChange } from "../../../passes/driver/compilation.ts";
import { PluginFault, WrongCall } from "../../../passes/driver/errors.ts";
import type { Plugin } from "../../../passes/driver/plugins/plugin.ts";
import { addPlugin } from "../../../passes/driver/plugins/plugins.ts";
import { type Prebuilt, Runtime } from "../../../passes/driver/runtime.ts";
import type { Files } from "../../../passes/driver/setting.ts";
import { withMutant } from "../../../properties/mutants/index.ts";
import { pluginsOf } from "../../api/plugin-exports.ts";
import { startSource } from "../../api/start.ts";
import { startSnapshot } from "../../api/start-snapshot.ts";
import { openPrebuilt } from "../../host/prebuilt.ts";
import { decodeUtf8 } from "../bytes.ts";
import { isSnapshot, type Job, type Project, sizeFault } from "../project.ts";

/** A job's program, before any pass. */
export type Open = (job: Job) => Compilation;

function filesOf(contents: Readonly<Record<string, string>>): Files {
  const files = new Map(Object.entries(contents));
  return {
    read: (path) => files.get(path),
    list(folder) {
      const prefix = folder === "." ? "" : folder.replace(/\/?$/, "/");
      const below = [...files.keys()].filter((path) => path.startsWith(prefix));
      return below.map((path) => path.slice(prefix.length).split("/")[0]);
    },
  };
}

/** `site` is the address of the site's folder. */
export async function loadHost(site: URL): Promise<Open> {
  async function get(path: string): Promise<Response> {
    const response = await fetch(new URL(path, site));
    if (!response.ok) throw new WrongCall(`this site has lost its file ${path}`);
    return response;
  }
  async function loadPrebuilt(variant: string): Promise<[string, Prebuilt]> {
    const file = new Uint8Array(await (await get(`prebuilt/${encodeURIComponent(variant)}`)).arrayBuffer());
    return [variant, openPrebuilt((start, end) => file.subarray(start, end))];
  }
  async function loadPlugins({ file, url }: Project["plugins"][number]): Promise<Plugin[]> {
    const module = await import(/* @vite-ignore */ new URL(url, site).href).catch((error: unknown) => {
      throw new PluginFault(file, error);
    });
    return pluginsOf(module, file);
  }

  const project: Project = await (await get("project.json")).json();
  const [sources, variants, plugins] = await Promise.all([
    get("runtime.json").then((response) => response.json()),
    Promise.all(project.prebuilt.map(loadPrebuilt)),
    Promise.all(project.plugins.map(loadPlugins)),
  ]);
  const prebuilt = new Map(variants);
  const runtime = new Runtime(filesOf(sources), (variant) => prebuilt.get(variant));
  // No time limit: the page stops the whole worker.
  const withPlugins: PlanChange = (plan) =>
    plugins.flat().reduce((changed, plugin) => addPlugin(changed, plugin, (work) => work()), plan);

  return ({ program, options, mutant }) => {
    const fault = sizeFault(program);
    if (fault) throw new WrongCall(fault);
    const host = { runtime, files: filesOf(program.files) };
    const settings = { ...options, changes: mutant === null ? [withPlugins] : [withMutant(mutant), withPlugins] };
    return isSnapshot(program)
      ? startSnapshot(host, decodeUtf8(program.files[program.main]), settings, program.main)
      : startSource(host, program.main, settings);
  };
}
