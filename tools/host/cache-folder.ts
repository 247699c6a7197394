/**
 * The cache on disk: a file for each entry, which starts with a checksum. A file is written under another name and then
 * renamed, so builds need no lock. One that cannot be read or written costs only time, so no such error is reported.
 */
import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import type { Cache } from "../../passes/driver/cache/entry.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { reasonFor } from "./files.ts";

const megabyte = 2 ** 20;
const defaultMegabytes = 1024;

/** The folder may hold a user's files too, so only names like these are ever removed. */
const ownName = /^[0-9a-f]{40}\.entry(\.[0-9a-f]{16}\.tmp)?$/;

/** A draft of this age is from a build that was interrupted. */
const draftMilliseconds = 10 * 60_000;

/** Against accidents, and not against whoever may write to the folder. */
const checksum = (...parts: (string | Uint8Array)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");

const checksumLength = 40;

const digest = (text: string): string => createHash("sha1").update(text).digest("base64").slice(0, 16);

/** The folder that the environment names, or null if it turns the cache off. */
export function defaultCacheFolder(): string | null {
  const { NANOPAS_CACHE: named, XDG_CACHE_HOME: caches = "" } = process.env;
  if (named) return named === "off" ? null : resolve(named);
  const home = isAbsolute(caches) ? caches : ifPossible(() => join(homedir(), ".cache"));
  return home && isAbsolute(home) ? join(home, "nanopas") : null;
}

export function cacheLimit(): number {
  const megabytes = process.env.NANOPAS_CACHE_SIZE || `${defaultMegabytes}`;
  if (!/^\d+(\.\d+)?$/.test(megabytes)) throw new WrongCall("NANOPAS_CACHE_SIZE must be a number of megabytes");
  return Number(megabytes) * megabyte;
}

/** Undefined if the system refuses. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && "code" in error) return undefined;
    throw error;
  }
}

interface CacheFile {
  readonly path: string;
  readonly bytes: number;
  readonly usedAt: number;
}

/** The latest used come first. */
export function cacheFiles(folder: string): CacheFile[] {
  const names = ifPossible(() => readdirSync(folder)) ?? [];
  const files = names.flatMap((name) => {
    const path = join(folder, name);
    const stats = ownName.test(name) ? ifPossible(() => statSync(path)) : undefined;
    return stats?.isFile() ? [{ path, bytes: stats.size, usedAt: stats.mtimeMs }] : [];
  });
  return files.sort((a, b) => b.usedAt - a.usedAt);
}

export function clearCache(folder: string): void {
  try {
    for (const { path } of cacheFiles(folder)) rmSync(path, { force: true });
  } catch (error) {
    throw new WrongCall(`cannot clear ${folder}: ${reasonFor(error)}`);
  }
}

function trim(folder: string, limit: number): void {
  let total = 0;
  for (const { path, bytes, usedAt } of cacheFiles(folder)) {
    const isAbandoned = path.endsWith(".tmp") && Date.now() - usedAt > draftMilliseconds;
    if (isAbandoned || total + bytes > limit) ifPossible(() => rmSync(path, { force: true }));
    else total += bytes;
  }
}

function linesIn(bytes: Buffer): (line: number) => string {
  const starts = [0];
  for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, end + 1)) starts.push(end + 1);
  return (line) => bytes.toString("utf8", starts[line], starts[line + 1] - 1);
}

/** `compiler` tells this build of nanopas from any other. */
export function cacheIn(folder: string, compiler: string, limit: number = cacheLimit()): Cache {
  const nameOf = (key: string): string => `${checksum(compiler, key)}.entry`;

  function load(key: string): ReturnType<Cache["load"]> {
    const path = join(folder, nameOf(key));
    const bytes = ifPossible(() => readFileSync(path));
    const contents = bytes?.subarray(checksumLength);
    if (!contents || bytes?.toString("latin1", 0, checksumLength) !== checksum(nameOf(key), contents)) return undefined;
    ifPossible(() => utimesSync(path, new Date(), new Date()));
    return linesIn(contents);
  }

  function save(key: string, lines: Iterable<string>): void {
    const path = join(folder, nameOf(key));
    const draft = `${path}.${randomBytes(8).toString("hex")}.tmp`;
    ifPossible(() => {
      // Entries hold the program's source.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const chunks = Array.from(lines, (line) => Buffer.from(`${line}\n`));
      const bytes = Buffer.concat([Buffer.alloc(checksumLength), ...chunks]);
      if (bytes.length > limit) return;
      bytes.write(checksum(nameOf(key), bytes.subarray(checksumLength)));
      writeFileSync(draft, bytes, { mode: 0o600, flag: "wx" });
      renameSync(draft, path);
    });
    ifPossible(() => rmSync(draft, { force: true }));
    trim(folder, limit);
  }

  return { digest, load, save };
}
