/** A site is published and its links are passed on, so neither may tell where on a disk its files lie. */
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, sep } from "node:path";
import type { Files } from "../../../passes/driver/setting.ts";
import { filesIn } from "../../host/files.ts";

/** Whether a path, as it was typed, names folders above the working one. */
export const isPrivate = (path: string): boolean => isAbsolute(path) || normalize(path).split(sep)[0] === "..";

export const publicName = (file: string): string =>
  isPrivate(file) ? basename(file) : normalize(file).replaceAll(sep, "/");

/** The disk as a site shows it. A private main file is at the top, and a private folder is `folder1` or the like. */
export class PublicDisk implements Files {
  private readonly top: string;
  /** The real folders, by their made-up names. */
  private readonly aliases = new Map<string, string>();

  constructor(mainFile: string) {
    this.top = isPrivate(mainFile) ? dirname(mainFile) : ".";
  }

  nameFolder(folder: string): string {
    if (this.top === "." && !isPrivate(folder)) return folder;
    for (let number = 1; ; number++) {
      const alias = `folder${number}`;
      if (this.aliases.has(alias) || existsSync(join(this.top, alias))) continue;
      this.aliases.set(alias, folder);
      return alias;
    }
  }

  isAlias(folder: string): boolean {
    return this.aliases.has(folder);
  }

  realPath(path: string): string {
    const [first, ...rest] = path.split("/");
    const folder = this.aliases.get(first);
    if (folder !== undefined) return join(folder, ...rest);
    return isAbsolute(path) ? path : join(this.top, path);
  }

  readonly read = (path: string): string | undefined => filesIn(".").read(this.realPath(path));

  readonly list = (folder: string): readonly string[] => filesIn(".").list(this.realPath(folder));
}
