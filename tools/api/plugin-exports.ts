import { WrongCall } from "../../passes/framework/errors.ts";
import type { Plugin } from "../../properties/plugins.ts";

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

/** The plug-ins that a module exports. `file` is for the message. */
export function pluginsOf(module: { readonly default?: unknown }, file: string): Plugin[] {
  const exported: unknown[] = [module.default].flat();
  if (exported.every(isPlugin)) return exported;
  throw new WrongCall(
    `the default export of ${file} must be {name, after, run} or {name, replace, run}, or an array of them; ` +
      "`invariants`, if given, is [{name, check}], and `to` is {name, remove}",
  );
}
