/** Finding and opening source files, the user's and the runtime's. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { addSource, type SourceFile } from "../../../../languages/kit/sources.ts";
import type { Files, Setting } from "../../../driver/setting.ts";
import { limits, refuseOverLimit } from "./limits.ts";

export interface FoundFile {
  readonly path: string;
  readonly text: string;
  readonly fromRuntime: boolean;
}

/** A path that was given on Windows may have either separator. */
const startOfName = (path: string): number => Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1;

export const folderOf = (path: string): string => path.slice(0, startOfName(path)) || ".";

export const nameOf = (path: string): string => path.slice(startOfName(path));

/** Programs written on Windows separate folders with backslashes. */
export function joinPath(folder: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  if (folder === "." || /^(\/|[A-Za-z]:\/)/.test(path)) return path;
  return nameOf(folder) === "" ? folder + path : `${folder}/${path}`;
}

interface Listing {
  readonly names: ReadonlySet<string>;
  /** The first in order of those that differ only in case. */
  readonly byLowerCase: ReadonlyMap<string, string>;
}

function listingOf(files: Files, folder: string): Listing {
  const names = files.list(folder).toSorted().reverse();
  return { names: new Set(names), byLowerCase: new Map(names.map((name) => [name.toLowerCase(), name])) };
}

/** By a compilation's sources, and then by folder. Most units are looked for in several folders that lack them. */
const listings = new WeakMap<readonly SourceFile[], Map<string, Listing>>();

/** The path with each name in the letter case that it has on disk. */
function asOnDisk(list: (folder: string) => Listing, path: string): string {
  const name = nameOf(path);
  const parent = path.slice(0, -name.length - 1);
  if (name === "" || name === "." || name === "..") return path;
  const folder = name === path ? "." : asOnDisk(list, parent) + path[parent.length];
  const { names, byLowerCase } = list(folder);
  return joinPath(folder, names.has(name) ? name : (byLowerCase.get(name.toLowerCase()) ?? name));
}

/** The first of the names in the first folder that has one, in any letter case. */
export function findFile(
  setting: Setting,
  fromRuntime: boolean,
  folders: readonly string[],
  names: readonly string[],
): FoundFile | undefined {
  const files = fromRuntime ? setting.library.files : setting.files;
  const known = listings.get(setting.sources) ?? new Map<string, Listing>();
  listings.set(setting.sources, known);
  function list(folder: string): Listing {
    const key = `${fromRuntime} ${folder}`;
    const listing = known.get(key) ?? listingOf(files, folder);
    known.set(key, listing);
    return listing;
  }
  for (const folder of folders) {
    for (const name of names) {
      const written = joinPath(folder, name);
      const exact = files.read(written);
      const path = exact === undefined ? asOnDisk(list, written) : written;
      const text = path === written ? exact : files.read(path);
      if (text !== undefined) return { path, text, fromRuntime };
    }
  }
  return undefined;
}

/** The total length of each list of sources, since adding it up for every include would take quadratic time. */
const bytesRead = new WeakMap<readonly SourceFile[], number>();

/** Gives a file its spans. `span` is where it was asked for. */
export function openSource({ sources }: Setting, { path, text, fromRuntime }: FoundFile, span: number): SourceFile {
  const bytes = (bytesRead.get(sources) ?? 0) + text.length;
  if (bytes > limits.sourceBytes) refuseOverLimit(`bytes of source, with ${path}`, limits.sourceBytes, span);
  bytesRead.set(sources, bytes);
  const isUtf16 = text.startsWith("\xff\xfe") || text.startsWith("\xfe\xff") || text[0] === "\0" || text[1] === "\0";
  const source = addSource(sources, fromRuntime ? `<runtime>/${path}` : path, text);
  if (isUtf16) refuse("source-encoding", "this file is UTF-16 or UTF-32; save it as UTF-8", source.start);
  return source;
}
