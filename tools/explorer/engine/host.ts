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
import type { LoadedPass, PassWatchdog } from "./workshop/loaded-pass.ts";

/** A job's program, before any pass. */
export type Open = (job: Job) => Compilation;

export interface Host {
  /** The address of the site's folder. */
  readonly site: URL;
  readonly isServed: boolean;
  readonly runtime: Runtime;
  readonly open: Open;
  /** Fetches what a job with a pass needs, before it is opened. */
  prepare(job: Job): Promise<void>;
  passOf(job: Job): LoadedPass;
}

export function filesOf(contents: Readonly<Record<string, string>>): Files {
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

export async function loadHost(site: URL, watchdog: PassWatchdog): Promise<Host> {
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

  let workshop: typeof import("./workshop/load.ts") | undefined;
  let latest: LoadedPass | undefined;
  async function prepare({ pass }: Job): Promise<void> {
    if (pass) workshop ??= await import("./workshop/load.ts");
  }
  function passOf({ pass }: Job): LoadedPass {
    if (!pass || !workshop) throw new WrongCall("there is no pass to run");
    if (latest?.source.text !== pass.text || latest.source.file !== pass.file)
      latest = workshop.loadPass(pass, watchdog);
    return latest;
  }

  const open: Open = (job) => {
    const { program, options, mutant, pass } = job;
    const fault = sizeFault(program);
    if (fault) throw new WrongCall(fault);
    const host = { runtime, files: filesOf(program.files) };
    const changes = [mutant === null ? [] : withMutant(mutant), withPlugins, pass ? passOf(job).onRoute : []].flat();
    return isSnapshot(program)
      ? startSnapshot(host, decodeUtf8(program.files[program.main]), { ...options, changes }, program.main)
      : startSource(host, program.main, { ...options, changes });
  };
  return { site, isServed: project.isServed, runtime, open, prepare, passOf };
}
