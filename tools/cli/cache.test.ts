/** The cache and threads, as the command and the library use them. */
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { cacheFiles } from "../host/cache-folder.ts";
import { build, buildAsync, openSource } from "../index.ts";

const cwd = mkdtempSync(join(tmpdir(), "nanopas-cache-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const command = resolve(import.meta.dirname, "../../dist/nanopas.js");
const env = { ...process.env, NANOPAS_CACHE: "", XDG_CACHE_HOME: cwd, NODE_DEBUG: "worker" };
const nanopas = (...args) => promisify(execFile)(process.execPath, [command, ...args], { cwd, env });

const writeUnit = (value, padding = 0) =>
  writeFileSync(
    join(cwd, "Lib.pas"),
    `unit Lib; interface procedure P; implementation procedure P; begin WriteLn(${value}) end; end.${" ".repeat(padding)}`,
  );
writeFileSync(join(cwd, "main.pas"), "uses Lib; begin P end.");
const open = () => openSource(join(cwd, "main.pas"));
const isAsPlain = (bytes) => Buffer.from(build(open())).equals(bytes);

test("builds at the same time share the user's cache, which can be listed, passed over and cleared", async () => {
  const folder = join(cwd, "nanopas");
  writeUnit(1);
  await Promise.all(["a", "b"].map((output) => nanopas("main.pas", "-o", output)));
  expect(["a", "b"].map((output) => isAsPlain(readFileSync(join(cwd, output))))).toEqual([true, true]);
  writeUnit(2);
  expect((await nanopas("run", "main.pas")).stdout).toBe("2\n");
  expect(cacheFiles(folder)).toHaveLength(1);
  expect((await nanopas("cache", "--clear")).stdout).toBe(`${folder}\n0 builds, 0 MB of at most 1024 MB\n`);
  writeUnit(3, 1_000_000);
  const { stderr } = await nanopas("main.pas", "--no-cache", "--jobs", "3");
  expect(stderr.match(/create new worker/g)).toHaveLength(2);
  expect([isAsPlain(readFileSync(join(cwd, "main"))), cacheFiles(folder)]).toEqual([true, []]);
});

test("the library has both too", async () => {
  writeUnit(4, 700_000);
  const settings = { cache: join(cwd, "own"), jobs: 2 };
  const [cold, warm] = [await buildAsync(open(), settings), await buildAsync(open(), settings)];
  expect([cold, warm].map(({ executable }) => isAsPlain(executable))).toEqual([true, true]);
  expect([cold.work.compiled, warm.work.compiled]).toEqual([cold.work.definitions, 0]);
});
