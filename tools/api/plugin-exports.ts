import { WrongCall } from "../../passes/driver/errors.ts";
import type { Plugin } from "../../passes/driver/plugins/plugins.ts";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const isInvariant = (value: unknown): boolean =>
  isObject(value) && typeof value.name === "string" && typeof value.check === "function";

/** What keeps a value from being a plug-in. */
function faultIn(value: unknown): string | undefined {
  if (!isObject(value)) return `it is ${value === undefined ? "missing" : `a ${typeof value}`}`;
  const { name, run, after, replace, invariants = [], to } = value;
  if (typeof name !== "string") return "`name` must be a string";
  if (typeof run !== "function") return `the \`run\` of ${name} must be a function`;
  if ((typeof after === "string") === (typeof replace === "string"))
    return `${name} must name a pass in either \`after\` or \`replace\``;
  if (!Array.isArray(invariants) || !invariants.every(isInvariant))
    return `the \`invariants\` of ${name} must be [{name, check}]`;
  if (to !== undefined && !(isObject(to) && typeof to.name === "string" && Array.isArray(to.remove ?? [])))
    return `the \`to\` of ${name} must be {name, remove}`;
  return undefined;
}

const isPlugin = (value: unknown): value is Plugin => faultIn(value) === undefined;

/** The plug-ins that a module exports. `file` is for the message. */
export function pluginsOf(module: { readonly default?: unknown }, file: string): Plugin[] {
  const exported: unknown[] = [module.default].flat();
  if (exported.length > 0 && exported.every(isPlugin)) return exported;
  const fault = exported.map(faultIn).find(Boolean) ?? "the array is empty";
  throw new WrongCall(
    `the default export of ${file} must be {name, after, run} or {name, replace, run}, or an array of them: ${fault}`,
  );
}
