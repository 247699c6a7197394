import { openSync, readdirSync, readFileSync, readSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Files } from "../../passes/driver/setting.ts";

export function reasonFor(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message;
}

function ifThere<T>(path: string, kind: "isFile" | "isDirectory", get: () => T): T | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.[kind]() ? get() : undefined;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOTDIR") return undefined;
    throw new WrongCall(`cannot read ${path}: ${reasonFor(error)}`);
  }
}

/** The disk, with relative paths taken from a folder. */
export const filesIn = (root: string): Files => ({
  read: (path) => ifThere(resolve(root, path), "isFile", () => readFileSync(resolve(root, path), "latin1")),
  list: (folder) => ifThere(resolve(root, folder), "isDirectory", () => readdirSync(resolve(root, folder))) ?? [],
  variable: (name) => process.env[name],
  folder: () => resolve(root),
});

/** Reads parts of a file, which stays open. */
export function partsOf(file: URL): (start: number, end: number) => Uint8Array {
  const handle = openSync(file, "r");
  return (start, end) => {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(handle, bytes, 0, bytes.length, start));
  };
}

export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return !!first && !!second && first.dev === second.dev && first.ino === second.ino;
}

/** Replaces a file in one step, so that a failure leaves the earlier one whole. A device is written to as it is. */
export function writeExecutable(path: string, bytes: Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      writeFileSync(path, bytes);
      return;
    }
    writeFileSync(draft, bytes, { mode: 0o777 });
    try {
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new WrongCall(`cannot write ${path}: ${reasonFor(error)}`);
  }
}
