/** Builds the page, with all its libraries, into the package. */
import { fileURLToPath } from "node:url";
import { build } from "vite";

export async function buildPage(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL("../page", import.meta.url)),
    base: "./",
    logLevel: "error",
    worker: { format: "es" },
    build: { outDir, emptyOutDir: true, license: { fileName: "licenses.txt" } },
  });
}
