import { WrongCall } from "../../passes/driver/errors.ts";
import type { Plugin } from "../../passes/driver/plugins/plugin.ts";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const isInvariant = (value: unknown): boolean =>
  isObject(value) && typeof value.name === "string" && typeof value.check === "function";

const isText = (value: unknown): value is string => typeof value === "string";

const isRecordOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  isObject(value) && !Array.isArray(value) && Object.values(value).every(isItem);

const isForm = (value: unknown): boolean => isRecordOf(value, (field) => [field].flat().every(isText));

const isLanguage = (value: unknown): boolean =>
  isObject(value) &&
  isText(value.name) &&
  Array.isArray(value.remove ?? []) &&
  isRecordOf(value.add ?? {}, (forms) => isRecordOf(forms, isForm));

function isInteger(value: unknown): boolean {
  const digits = isText(value) || typeof value === "bigint" || Number.isSafeInteger(value) ? String(value) : "";
  return /^-?\d+$/.test(digits) && BigInt(digits) >= -(2n ** 63n) && BigInt(digits) < 2n ** 64n;
}

function isFeature(value: unknown): boolean {
  const rules = isObject(value) ? [value.statement, value.expression].filter((rule) => rule !== undefined) : [];
  return isText(value) || (rules.length > 0 && rules.every((rule) => typeof rule === "function"));
}

/** What keeps a value from being a plug-in. */
function faultIn(value: unknown): string | undefined {
  if (!isObject(value)) return `it is ${value === undefined ? "missing" : `a ${typeof value}`}`;
  const { name, run, after, replace, invariants = [], to, constants = [], features = [] } = value;
  if (typeof name !== "string") return "`name` must be a string";
  if (typeof run !== "function") return `the \`run\` of ${name} must be a function`;
  const anchors = [after, replace].filter((pass) => pass !== undefined && pass !== null);
  if (anchors.length > 1 || !anchors.every(isText))
    return `${name} must name a pass in either \`after\` or \`replace\``;
  if (!Array.isArray(invariants) || !invariants.every(isInvariant))
    return `the \`invariants\` of ${name} must be [{name, check}]`;
  if (to !== undefined && !isLanguage(to))
    return `the \`to\` of ${name} must be {name, remove: [FORM], add: {SORT: {FORM: {FIELD: TYPE}}}}`;
  if (!Array.isArray(constants) || !constants.every(isInteger))
    return `the \`constants\` of ${name} must be integers of up to 64 bits; write one above 2^53 as a BigInt`;
  if (!Array.isArray(features) || !features.every(isFeature))
    return `the \`features\` of ${name} must be names, or {statement} or {expression} with functions`;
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
