/** Loads a plug-in's file. Node takes JavaScript as it is; TypeScript goes through esbuild, and its types are not checked. */
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type BuildFailure, type BuildResult, build, type Plugin, transform } from "esbuild";
import { importModule } from "../host/import-module.ts";

/** Once bundled, this folder holds all the code of ours that a plug-in can call or be called by. */
export const ownFolder = dirname(fileURLToPath(import.meta.url)) + sep;

const ownPackage = /^nanopas($|\/)/;

/** Leaves packages to Node. A plug-in whose folder has no nanopas, as after a global install, gets the one that runs it. */
const packagesByPath: Plugin = {
  name: "packages-by-path",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData: isSearching }) => {
      if (isSearching || kind === "entry-point" || kind === "require-call") return undefined;
      for (const folder of ownPackage.test(path) ? [resolveDir, ownFolder] : [resolveDir]) {
        const found = await bundler.resolve(path, { kind, resolveDir: folder, pluginData: true });
        if (isAbsolute(found.path)) return { path: pathToFileURL(found.path).href, external: true };
      }
      return undefined;
    });
  },
};

/** Each file goes on seeing its own path in `import.meta`. */
const ownPaths: Plugin = {
  name: "own-paths",
  setup(bundler) {
    bundler.onLoad({ filter: /\.m?[jt]s$/ }, async ({ path }) => {
      const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
      const define = Object.fromEntries(
        Object.entries(meta).map(([name, text]) => [`import.meta.${name}`, JSON.stringify(text)]),
      );
      const loader = path.endsWith("ts") ? "ts" : "js";
      return transform(readFileSync(path), { loader, define, sourcefile: path, sourcemap: "inline" }).then(
        ({ code }) => ({ contents: code }),
        ({ errors }: BuildFailure) => ({ errors }),
      );
    });
  },
};

/** The name under which a plug-in's bundle runs. No such file is written. */
const bundlePathOf = (file: string): string => `${resolve(file)}.bundle`;

export const bundle = (file: string, ...plugins: Plugin[]): Promise<BuildResult<{ write: false }>> =>
  build({
    ...{ entryPoints: [resolve(file)], outfile: bundlePathOf(file), bundle: true, write: false, sourcemap: "external" },
    ...{ format: "esm", platform: "node", target: `node${process.versions.node}`, conditions: [], logLevel: "silent" },
    plugins: [packagesByPath, ...plugins],
  });

/** By the path of each bundle. */
const sourceMaps = new Map<string, SourceMap>();

async function importBundled(file: string): Promise<{ readonly default?: unknown }> {
  const [map, code] = (await bundle(file, ownPaths)).outputFiles;
  sourceMaps.set(bundlePathOf(file), new SourceMap(JSON.parse(map.text)));
  const text = `${code.text}//# sourceURL=${pathToFileURL(bundlePathOf(file))}\n`;
  return importModule(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}

export async function importPlugin(file: string): Promise<{ readonly default?: unknown }> {
  if (/\.m?ts$/.test(file)) return importBundled(file);
  return importModule(pathToFileURL(resolve(file)).href).catch((error: unknown) => {
    if (error instanceof Error && error.message.startsWith("Cannot find package 'nanopas'")) return importBundled(file);
    throw error;
  });
}

export interface Position {
  readonly path: string;
  readonly line: number;
  readonly column: number;
}

/** Where a position in a bundle was in its author's files. Any other position stays. */
export function originOf(position: Position): Position {
  const entry = sourceMaps.get(position.path)?.findEntry(position.line - 1, position.column - 1);
  if (!entry || !("originalSource" in entry)) return position;
  const path = fileURLToPath(new URL(entry.originalSource, pathToFileURL(position.path)));
  return { path, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}
