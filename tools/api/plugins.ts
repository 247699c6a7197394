import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";
import type { Language, LanguageTypes } from "../../languages/generator/language.ts";
import type { Node } from "../../languages/generator/node.ts";
import type { PlanChange } from "../../passes/driver/compilation.ts";
import { PluginFault, WrongCall } from "../../passes/framework/errors.ts";
import { addPlugin, type Plugin, type TimeLimit } from "../../properties/plugins.ts";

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

/** Types a plug-in's programs by their languages, such as `Typed` from "nanopas/languages/Typed". */
export function definePlugin<From extends LanguageTypes, To extends LanguageTypes = From>(
  _languages: Language<From> | readonly [Language<From>, Language<To>],
  plugin: Plugin<NoInfer<From>["program"], NoInfer<To>["program"]>,
): Plugin {
  return plugin;
}

/** Rebuilds a program from the leaves up. `change` gets each node with its children already changed. */
export function transform<L extends LanguageTypes & { readonly node: Node }>(
  { traversal }: Language<L>,
  program: NoInfer<L>["program"],
  change: (node: NoInfer<L>["node"]) => NoInfer<L>["node"],
): L["program"] {
  const visit = (node: Node): Node => change(traversal.map[node.kind](node, visit));
  return visit(program);
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function isPlugin(value: unknown): value is Plugin {
  if (!isObject(value) || typeof value.name !== "string" || typeof value.run !== "function") return false;
  const { after, replace, invariants = [], to } = value;
  const isInvariant = (each: unknown): boolean =>
    isObject(each) && typeof each.name === "string" && typeof each.check === "function";
  return (
    (typeof after === "string") !== (typeof replace === "string") &&
    Array.isArray(invariants) &&
    invariants.every(isInvariant) &&
    (to === undefined || (isObject(to) && typeof to.name === "string" && Array.isArray(to.remove ?? [])))
  );
}

async function pluginsIn(file: string): Promise<Plugin[]> {
  if (!existsSync(file)) throw new WrongCall(`there is no file ${file}`);
  const module = await import(pathToFileURL(resolve(file)).href).catch((error: unknown) => {
    throw new PluginFault(file, error);
  });
  const exported: unknown[] = [module.default].flat();
  if (exported.every(isPlugin)) return exported;
  throw new WrongCall(
    `the default export of ${file} must be {name, after, run} or {name, replace, run}, or an array of them; ` +
      "`invariants`, if given, is [{name, check}], and `to` is {name, remove}",
  );
}

export async function loadPlugins(files: readonly string[], seconds?: number): Promise<PlanChange> {
  const plugins: Plugin[] = [];
  for (const file of files) plugins.push(...(await pluginsIn(file)));
  return withPlugins(plugins, seconds);
}
