/** Opens a program of a folder, with the options that its first line and its folder ask for. */
import type { Compilation } from "../../passes/driver/compilation.ts";
import { flagsFromWords, settingsFrom } from "../cli/flags.ts";
import type { Case } from "../host/cases.ts";
import { openSource, type Settings } from "./open.ts";

/** The program's own options override the settings, but its lists add to theirs. */
export function openCase({ file, flags }: Case, settings: Settings): Compilation {
  const own = settingsFrom(flagsFromWords(flags));
  const given: Settings = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  const joined = (list: "defines" | "unitPaths" | "includePaths"): string[] => [
    ...(settings[list] ?? []),
    ...(own[list] ?? []),
  ];
  const lists = { defines: joined("defines"), unitPaths: joined("unitPaths"), includePaths: joined("includePaths") };
  return openSource(file, { ...settings, ...given, ...lists });
}
