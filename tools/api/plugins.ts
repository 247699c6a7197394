import { existsSync } from "node:fs";
import { createContext, Script } from "node:vm";
import type { PlanChange } from "../../passes/driver/compilation.ts";
import { PluginFault, WrongCall } from "../../passes/driver/errors.ts";
import type { Plugin, Supervisor } from "../../passes/driver/plugins/plugin.ts";
import { addPlugin } from "../../passes/driver/plugins/plugins.ts";
import { placeOfLoadError, placeOfThrow, withPlace } from "./plugin-errors.ts";
import { pluginsOf } from "./plugin-exports.ts";
import { importPlugin } from "./plugin-modules.ts";

const defaultSeconds = 10;

/** The context is there only for its time-out, which can stop a loop in any code that it calls. */
function supervisor(seconds: number, file: string | undefined): Supervisor {
  const [context, call] = [createContext({}), new Script("work()")];
  return (work) => {
    try {
      return call.runInContext(Object.assign(context, { work }), {
        timeout: Math.ceil(1000 * seconds),
        displayErrors: false,
      });
    } catch (error) {
      throw withPlace(error, placeOfThrow(error) ?? file);
    }
  };
}

function adding(plugins: readonly Plugin[], supervised: Supervisor): PlanChange {
  return (plan) => plugins.reduce((changed, plugin) => addPlugin(changed, plugin, supervised), plan);
}

/** For `Settings.changes`: adds plug-ins to the route, and stops any that runs for longer than `seconds`. */
export const withPlugins = (plugins: readonly Plugin[], seconds: number = defaultSeconds): PlanChange =>
  adding(plugins, supervisor(seconds, undefined));

export async function pluginsIn(file: string): Promise<Plugin[]> {
  if (!existsSync(file)) throw new WrongCall(`there is no file ${file}`);
  const module = await importPlugin(file).catch(async (error: unknown) => {
    throw new PluginFault(file, withPlace(error, await placeOfLoadError(error, file)));
  });
  return pluginsOf(module, file);
}

export async function loadPlugins(files: readonly string[], seconds: number = defaultSeconds): Promise<PlanChange> {
  const changes: PlanChange[] = [];
  for (const file of files) changes.push(adding(await pluginsIn(file), supervisor(seconds, file)));
  return (plan) => changes.reduce((changed, change) => change(changed), plan);
}
