/** `make test-installs`: the package as users get it, on the oldest and the newest Node. It needs the npm registry. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";

const root = resolve(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "nanopas-installs-"));
const installed = join(scratch, "global/lib/node_modules/nanopas");
afterAll(() => rmSync(scratch, { recursive: true }));

const npmInstall = (prefix, ...args) => execFileSync("npm", ["install", "--prefix", join(scratch, prefix), ...args]);
const nodeOf = (version) => join(scratch, version, "node_modules/.bin/node");

beforeAll(() => {
  const cwd = join(scratch, "repository");
  cpSync(root, cwd, { recursive: true, filter: (path) => !["node_modules", "dist", ".git"].includes(basename(path)) });
  const commit = "git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test";
  execFileSync("sh", ["-c", commit], { cwd });
  npmInstall("global", "--global", `git+${pathToFileURL(cwd)}`);
  npmInstall("20", "node@20");
  npmInstall("latest", "node@latest", "fast-check@latest");
}, 900_000);

describe.each(["20", "latest"])("installed from a git URL, under node@%s", (version) => {
  const run = (file, ...flags) =>
    spawnSync(nodeOf(version), [join(scratch, "global/bin/nanopas"), "run", file, ...flags], { encoding: "latin1" });

  test.each(targets)("a program runs on %s", (target) => {
    const stdout = readFileSync(join(root, "golden/bench/exprtree.out"), "latin1");
    const file = join(root, "golden/bench/exprtree.pas");
    expect(run(file, "--target", target)).toMatchObject({ status: 0, stdout, stderr: "" });
  });

  test("so does a module that gets other flags, for a giant function", () => {
    const file = join(scratch, "giant.pas");
    writeFileSync(file, `var n: LongInt; begin ${"Inc(n, ParamCount + 1); ".repeat(30_000)} Write(n) end.`);
    expect(run(file, "--target", "wasm32-wasi", "-O0")).toMatchObject({ status: 0, stdout: "30000", stderr: "" });
  });
});

test("the package has the course's starters, and none of its answers", () => {
  const folders = ["exercises", "solutions", "mistakes"].filter((name) =>
    existsSync(join(installed, "docs/course", name)),
  );
  expect(folders).toEqual(["exercises"]);
});

test("the example in docs/fuzzing.md runs under the newest fast-check", () => {
  const [, example] = /```ts\n(import [^\n]*"fast-check".*?)```/s.exec(
    readFileSync(join(root, "docs/fuzzing.md"), "utf8"),
  );
  const cwd = join(scratch, "latest");
  symlinkSync(installed, join(cwd, "node_modules/nanopas"));
  writeFileSync(join(cwd, "example.mjs"), example);
  expect(spawnSync(nodeOf("latest"), ["example.mjs"], { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});
