import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { targets } from "../../../languages/facts/target.ts";
import { WrongCall } from "../../../passes/driver/errors.ts";
import { reasonFor } from "../../host/files.ts";
import type { Site } from "./site.ts";

/** The files whose names vary from one export to the next, by folder. Anything else there is the user's. */
const varyingNames: Readonly<Record<string, RegExp>> = {
  plugins: /^\d+\.js$/,
  prebuilt: new RegExp(`^(${targets.join("|")})`),
  assets: /^(index|worker|part)-[\w-]{8}\.(js|css)$/,
};

function removeLeftovers(site: Site, folder: string): void {
  for (const [subfolder, pattern] of Object.entries(varyingNames)) {
    const names = existsSync(join(folder, subfolder)) ? readdirSync(join(folder, subfolder)) : [];
    for (const name of names)
      if (pattern.test(name) && !site.has(`${subfolder}/${name}`)) rmSync(join(folder, subfolder, name));
  }
}

/** Refuses a folder where it would overwrite files, unless they are an earlier export's, which it replaces whole. */
export function exportSite(site: Site, folder: string): void {
  const taken = [...site.keys()].filter((path) => existsSync(join(folder, path)));
  const holdsExport = taken.includes("project.json") && taken.includes("runtime.json");
  if (taken.length > 0 && !holdsExport)
    throw new WrongCall(`exporting would overwrite ${join(folder, taken[0])}; name another folder`);
  try {
    for (const [path, contents] of site) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    if (holdsExport) removeLeftovers(site, folder);
  } catch (error) {
    throw new WrongCall(`cannot write to ${folder}: ${reasonFor(error)}`);
  }
}
