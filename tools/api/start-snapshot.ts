import type { Compilation, Plan } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Options } from "../../passes/driver/options.ts";
import { optionsOf, parseSnapshot, resume } from "../../passes/driver/snapshots/snapshot.ts";
import { type Host, planToResume, type Settings } from "./start.ts";

/** The route for a stored program. The settings override the options that it was made with, but for its target. */
export function planForStored(host: Host, settings: Settings, options: Options, name: string): Plan {
  if ((settings.target ?? options.target) !== options.target) {
    throw new WrongCall(`${name} was made for ${options.target}, and its sizes and offsets fit no other target`);
  }
  // A level that is asked for replaces the program's own list of optimisers.
  return planToResume(host, settings, { ...options, ...(settings.level === undefined ? {} : { optimise: null }) });
}

/** Apart from `startSource`, so that a plain build does not load the schemas. */
export function startSnapshot(host: Host, json: string, settings: Settings, name: string): Compilation {
  const snapshot = parseSnapshot(json, name);
  return resume(planForStored(host, settings, optionsOf(snapshot), name), snapshot, name);
}
