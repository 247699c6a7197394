import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { optionsOf, parseSnapshot, resume } from "../../passes/driver/snapshots/snapshot.ts";
import { type Host, planToResume, type Settings } from "./start.ts";

/** Apart from `startSource`, so that a plain build does not load the schemas. */
export function startSnapshot(host: Host, json: string, settings: Settings, name: string): Compilation {
  const snapshot = parseSnapshot(json, name);
  if ((settings.target ?? snapshot.target) !== snapshot.target) {
    throw new WrongCall(`${name} was made for ${snapshot.target}, and its sizes and offsets fit no other target`);
  }
  // A level that is asked for replaces the snapshot's own list of optimisers.
  const stored = { ...optionsOf(snapshot), ...(settings.level === undefined ? {} : { optimise: null }) };
  return resume(planToResume(host, settings, stored), snapshot, name);
}
