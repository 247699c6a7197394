import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a browser: in an environment variable, or else under one of its names on PATH. */
export function installed(variable: string, names: readonly string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`these tests need ${names[0]} on PATH, or its path in ${variable}`);
  return found;
}
