/** Where in its author's files a plug-in failed. */
import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildFailure } from "esbuild";
import { parse } from "stacktrace-parser";
import { bundle, originOf, ownFolder } from "./plugin-modules.ts";

/** The innermost frame of an error's stack that is the user's. */
export function placeOfThrow(error: unknown): string | undefined {
  const frames = parse(error instanceof Error ? (error.stack ?? "") : "").map(({ file, lineNumber, column }) =>
    originOf({
      path: file?.startsWith("file:") ? fileURLToPath(file) : (file ?? ""),
      line: lineNumber ?? 1,
      column: column ?? 1,
    }),
  );
  const frame = frames.find(({ path }) => isAbsolute(path) && !path.startsWith(ownFolder));
  return frame && `${relative(".", frame.path)}:${frame.line}:${frame.column}`;
}

/** Node keeps the place of a module's syntax error or failed import to itself, so a bundler is asked for it. */
export async function placeOfLoadError(error: unknown, file: string): Promise<string | undefined> {
  const { errors } = await bundle(file).catch((failure: BuildFailure) => failure);
  const location = errors[0]?.location;
  const place = location ? `${location.file}:${location.line}:${location.column + 1}` : undefined;
  return isBuildFailure(error) ? place : (placeOfThrow(error) ?? place);
}

const isBuildFailure = (error: unknown): error is BuildFailure =>
  error instanceof Error && "errors" in error && "warnings" in error;

export function withPlace(error: unknown, place: string | undefined): unknown {
  const message = isBuildFailure(error)
    ? error.errors[0].text
    : typeof error === "object" && error && "message" in error
      ? error.message
      : error;
  return place === undefined ? error : new Error(`${place}: ${message}`, { cause: error });
}
