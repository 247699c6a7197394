import type { Compilation } from "../../passes/driver/compilation.ts";
import { nodeHost, type Settings } from "./open.ts";
import { startSnapshot } from "./start-snapshot.ts";

/** A snapshot's JSON, checked against its language's schema. The settings override the options that it was made with. */
export const openSnapshot = (json: string, settings: Settings = {}, name: string = "snapshot"): Compilation =>
  startSnapshot(nodeHost, json, settings, name);
