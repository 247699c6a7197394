import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/framework/errors.ts";
import { optionsOf, parseSnapshot, resume } from "../../properties/snapshot.ts";
import { plan, type Settings } from "./open.ts";

/** A snapshot's JSON, checked against its language's schema. The settings override the options that it was made with. */
export function openSnapshot(json: string, settings: Settings = {}, name: string = "snapshot"): Compilation {
  const snapshot = parseSnapshot(json, name);
  if ((settings.target ?? snapshot.target) !== snapshot.target) {
    throw new WrongCall(`${name} was made for ${snapshot.target}, and its sizes and offsets fit no other target`);
  }
  // A level that is asked for replaces the snapshot's own list of optimisers.
  const stored = { ...optionsOf(snapshot), ...(settings.level === undefined ? {} : { optimise: null }) };
  return resume(plan(settings, stored), snapshot);
}
