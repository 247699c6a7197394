import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { complaintsAfter } from "../../properties/testing/edited-sources.ts";

const root = resolve(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(root, path), "utf8");

let complaints: Record<string, string>;

beforeAll(() => {
  complaints = complaintsAfter({ file: "languages/facts/target.ts", from: "targets = [", to: '$&"riscv64-linux", ' });
});

test.each([
  ["facts", "languages/facts/target.ts"],
  ["back end", "passes/back/back-ends.ts"],
  ["executables' names", "tools/executables.ts"],
  ["way to run", "tools/host/execute.ts"],
])("tsc asks for a new target's %s", (_, file) => {
  expect(complaints[file]).toMatch(/Property '"riscv64-linux"' is missing/);
});

test("the checklist's table names the files that tsc lists, and no others", () => {
  const listed = [...read("docs/extending/target.md").matchAll(/^\| `(\S+\.ts)` \|/gm)].map(([, file]) => file);
  expect(listed.toSorted()).toEqual(Object.keys(complaints).toSorted());
});

test("no source compares a target with a name, which would give a new target an answer in silence", () => {
  const name = `"(${targets.join("|")})"`;
  const comparison = new RegExp(`([!=]==|case) ${name}|${name} [!=]==`);
  const sources = ["languages", "passes", "properties", "tools"]
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  expect(sources).toContain(join("passes", "pipeline.ts"));
  expect(sources.filter((path) => comparison.test(read(path)))).toEqual([]);
});
