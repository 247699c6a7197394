/** Where in its author's files a plug-in failed. */
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildFailure, build } from "esbuild";
import { parse } from "stacktrace-parser";

/** Once bundled, this folder holds all the code of ours that a plug-in can call or be called by. */
const ownFolder = dirname(fileURLToPath(import.meta.url)) + sep;

/** The innermost frame of an error's stack that is the user's. */
export function placeOfThrow(error: unknown): string | undefined {
  const frames = parse(error instanceof Error ? (error.stack ?? "") : "").map(({ file, lineNumber, column }) => ({
    path: file?.startsWith("file:") ? fileURLToPath(file) : (file ?? ""),
    position: `${lineNumber}:${column}`,
  }));
  const frame = frames.find(({ path }) => isAbsolute(path) && !path.startsWith(ownFolder));
  return frame && `${relative(".", frame.path)}:${frame.position}`;
}

/** Node keeps the place of a module's syntax error or failed import to itself, so a bundler is asked for it. */
export async function placeOfLoadError(error: unknown, file: string): Promise<string | undefined> {
  const entryPoints = [resolve(file)];
  const { errors } = await build({
    entryPoints,
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    logLevel: "silent",
  }).catch((failure: BuildFailure) => failure);
  const location = errors[0]?.location;
  return placeOfThrow(error) ?? (location ? `${location.file}:${location.line}:${location.column + 1}` : undefined);
}

export function withPlace(error: unknown, place: string | undefined): unknown {
  const message = typeof error === "object" && error && "message" in error ? error.message : error;
  return place === undefined ? error : new Error(`${place}: ${message}`, { cause: error });
}
