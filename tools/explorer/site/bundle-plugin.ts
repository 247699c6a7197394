import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { WrongCall } from "../../../passes/driver/errors.ts";

/** The library as a whole needs Node, so it gives way to the kit. Its other parts are beside that in the package. */
const kitForLibrary: Plugin = {
  name: "plugin-kit",
  setup(bundler) {
    bundler.onResolve({ filter: /^nanopas($|\/graph$|\/x86$|\/languages\/\w+$)/ }, ({ path }) => ({
      path: fileURLToPath(new URL(`${path.slice("nanopas/".length) || "plugin-kit"}.js`, import.meta.url)),
    }));
  },
};

/** A plug-in and all that it imports, as one module for a browser. */
export async function bundlePlugin(file: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    ...{ entryPoints: [resolve(file)], bundle: true, write: false, format: "esm", platform: "browser" },
    // Else the paths of the author's files would be in comments, in the list of licences, and in CommonJS wrappers.
    ...{ minifyWhitespace: true, legalComments: "inline", minifyIdentifiers: true, keepNames: true },
    logLevel: "silent",
    plugins: [kitForLibrary],
  }).catch((error: Error) => {
    throw new WrongCall(`the plug-in ${file} cannot run in a browser: ${error.message}`);
  });
  return outputFiles[0].contents;
}
