/** Builds the page, with all its libraries, into the package. */
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { exercises } from "../../../properties/course/exercises/index.ts";
import type { ExerciseOutline } from "../project.ts";

const outlines = exercises.map(({ name, title, options = {}, tests: [{ program, input = "" }] }): ExerciseOutline => {
  return { name, title, options, program, input };
});

/** An export knows its own scripts by their names. */
const rolldownOptions = { output: { chunkFileNames: "assets/part-[hash].js" } };

export async function buildPage(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL("../page", import.meta.url)),
    base: "./",
    logLevel: "error",
    define: { EXERCISE_OUTLINES: JSON.stringify(outlines) },
    worker: { format: "es", rolldownOptions },
    build: { outDir, emptyOutDir: true, license: { fileName: "licenses.txt" }, rolldownOptions },
  });
}
