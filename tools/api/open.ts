/** Starts compilations from the disk, with the installed runtime. */
import type { Compilation, Plan } from "../../passes/driver/compilation.ts";
import { hostTarget } from "../host/execute.ts";
import { filesIn } from "../host/files.ts";
import { runtime } from "../installed.ts";
import { type Host, planOn, type Settings, startSource } from "./start.ts";

export type { Settings };

export const nodeHost: Host = { runtime, files: filesIn("."), target: hostTarget };

export const plan = (settings: Settings): Plan => planOn(nodeHost, settings);

/** A source file, before any pass: Modula-2 if its name ends in `.mod`, and otherwise Pascal. */
export const openSource = (path: string, settings: Settings = {}): Compilation => startSource(nodeHost, path, settings);

/** Source text, in the language that `path` implies, which is taken as UTF-8, before any pass. Its units and includes are looked for as usual. */
export function openText(text: string, settings: Settings = {}, path: string = "program.pas"): Compilation {
  const others = settings.files ?? filesIn(".");
  const bytes = Buffer.from(text).toString("latin1");
  return openSource(path, {
    ...settings,
    files: {
      list: others.list,
      variable: others.variable,
      folder: others.folder,
      read: (name) => (name === path ? bytes : others.read(name)),
    },
  });
}
