import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const layers = ["analysis", "kit", "build", "ssa", "optimise"];

test.each(layers.slice(0, -1))("%s imports from no later folder", (layer) => {
  const root = import.meta.dirname;
  const files = readdirSync(join(root, layer), { recursive: true }).map((file) => join(root, layer, file));
  const imported = files
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/from "(\.[^"]*)"/g)].map(([, path]) =>
        relative(root, join(dirname(file), path)),
      ),
    );
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((path) => layers.indexOf(path.split(sep)[0]) > layers.indexOf(layer))).toEqual([]);
});
