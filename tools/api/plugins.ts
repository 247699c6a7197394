import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";
import type { PlanChange } from "../../passes/driver/compilation.ts";
import { PluginFault, WrongCall } from "../../passes/framework/errors.ts";
import { addPlugin, type Plugin, type TimeLimit } from "../../properties/plugins.ts";
import { importModule } from "../host/import-module.ts";
import { pluginsOf } from "./plugin-exports.ts";

const defaultSeconds = 10;

/** The context is there only for its time-out, which can stop a loop in any code that it calls. */
function limitTo(seconds: number): TimeLimit {
  const [context, call] = [createContext({}), new Script("work()")];
  return (work) => call.runInContext(Object.assign(context, { work }), { timeout: Math.ceil(1000 * seconds) });
}

/** For `Settings.changes`: adds plug-ins to the route, and stops any that runs for longer than `seconds`. */
export function withPlugins(plugins: readonly Plugin[], seconds: number = defaultSeconds): PlanChange {
  const limited = limitTo(seconds);
  return (plan) => plugins.reduce((changed, plugin) => addPlugin(changed, plugin, limited), plan);
}

async function pluginsIn(file: string): Promise<Plugin[]> {
  if (!existsSync(file)) throw new WrongCall(`there is no file ${file}`);
  const module = await importModule(pathToFileURL(resolve(file)).href).catch((error: unknown) => {
    throw new PluginFault(file, error);
  });
  return pluginsOf(module, file);
}

export async function loadPlugins(files: readonly string[], seconds?: number): Promise<PlanChange> {
  const plugins: Plugin[] = [];
  for (const file of files) plugins.push(...(await pluginsIn(file)));
  return withPlugins(plugins, seconds);
}
