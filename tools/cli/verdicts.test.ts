/** The exit statuses and reports of `verify`, `test` and `fuzz`, as CI sees them. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { canExecute, hostTarget } from "../host/execute.ts";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-verdicts-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (line: string) =>
  spawnSync(process.execPath, [command, ...line.split(" ")], { cwd, input: "", encoding: "utf8" });
const read = (name: string) => readFileSync(join(cwd, name), "utf8");

const plugin = (body: string) => `export default { name: "mine", after: "lower-for", run(program) {\n${body}\n} };`;
const files = {
  "one.pas": "begin WriteLn(1) end.",
  "refused.pas": "begin WriteLn(x) end.",
  "suite/a.pas": "begin WriteLn('<a & b>'#1) end.",
  "suite/a.out": "]]>\n",
  "suite/deep/b.pas": "uses Helper; begin WriteLn(Two) end.",
  "suite/deep/b.out": "2\n",
  "suite/deep/units/helper.pas": "unit Helper; interface const Two = 2; implementation end.",
  "foreign/w.pas": "{ expect: target=none }\nbegin end.",
  "chatty.mjs": `console.log("loading");\n${plugin('console.log("running"); process.stdout.write("raw"); return program;')}`,
  "throws.mjs": plugin("return program.nothing.here;"),
  "syntax.mjs": plugin("return program +;"),
  "imports.mjs": 'import "./syntax.mjs";',
  "exits.mjs": plugin("process.exit(0);"),
  "shape.mjs": plugin("program.types[0] = { kind: 'VoidType', span: 0 }; return program;"),
  "sort.mjs": plugin("program.types[0] = program.threads; return program;"),
  "nameless.mjs": 'export default { after: "lower-for", run: (program) => program };',
};
for (const [name, text] of Object.entries(files)) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), text);
}

describe("when nothing was checked", () => {
  test("verify exits 3, or 0 if that is allowed, and is not ok either way", () => {
    for (const [flags, status, element] of [
      ["", 3, "<error"],
      [" --allow-inconclusive", 0, "<skipped"],
    ]) {
      const result = nanopas(`verify one.pas --fuel 1 --json --junit out/verify.xml${flags}`);
      expect([result.status, JSON.parse(result.stdout).ok]).toEqual([status, false]);
      expect(new Set(read("out/verify.xml").match(/<(error|skipped|failure)/g))).toEqual(new Set([element]));
    }
  });

  test("test exits 3", () => {
    const { status, stdout } = nanopas("test suite/deep --fuel 1 --json");
    expect([status, JSON.parse(stdout)]).toMatchObject([3, { ok: false, passed: 0, inconclusive: 1 }]);
  });

  test("fuzz exits 3 if a plug-in changed no program, and what that prints stays out of the report", () => {
    const { status, stdout, stderr } = nanopas("fuzz --seed 1 --runs 1 --plugin chatty.mjs --json --junit fuzz.xml");
    expect([status, JSON.parse(stdout)]).toMatchObject([3, { ok: false, blamed: null, idlePlugins: ["mine"] }]);
    expect(stderr).toMatch(/^loading\nrunning\nraw/);
    expect(read("fuzz.xml")).toContain("the plug-in mine changed no program");
  });

  test.each(["fuzz --runs 0", "fuzz --runs 1 --shard 2/2", "test suite --shard 3/3", "test foreign", "test nowhere"])(
    "%s is a wrong call",
    (line) => expect(nanopas(line)).toMatchObject({ status: 2, stdout: "" }),
  );
});

describe("test", () => {
  test("takes subfolders with their units, and keeps a program's text as text in JUnit", () => {
    const { status, stdout } = nanopas("test suite --json --junit suite.xml");
    const { ok, programs } = JSON.parse(stdout);
    expect([status, ok]).toEqual([1, false]);
    expect(programs).toMatchObject([
      { name: "a.pas", status: "failed" },
      { name: "deep/b.pas", status: "passed" },
    ]);
    expect(read("suite.xml")).toMatch(/<testsuite .*tests="2" failures="1" errors="0"/);
    expect(read("suite.xml")).toMatch(/<failure message="[^"<]*&lt;a &amp; b/);
  });

  test("takes one shard", () => {
    expect(nanopas("test suite --shard 2/2")).toMatchObject({
      status: 0,
      stdout: "passed        deep/b.pas\n\n1 passed, 0 failed\n",
    });
  });

  test.runIf(canExecute("x86_64-linux"))("blames the pass when only the executable hangs", () => {
    const { status, stdout } = nanopas("test suite/deep --mutant empty-routine-jumps-to-itself");
    expect([status, stdout]).toEqual([1, expect.stringContaining("link-elf is at fault (diverges)")]);
  });
});

test("a refusal is in the JUnit report too", () => {
  expect(nanopas("verify refused.pas --junit refused.xml").status).toBe(1);
  expect(read("refused.xml")).toMatch(/<failure message="refused.pas:1:15: error/);
});

test("a replay command names the target, and a corpus program's own units", () => {
  const { stdout } = nanopas("fuzz --runs 0 --corpus suite/deep --fuel 1");
  expect(stdout).toContain(`nanopas verify suite/deep/b.pas -Fusuite/deep/units --fuel 1 --target ${hostTarget}\n`);
});

test.each([
  ["throws.mjs", 1, /the plug-in mine failed: throws.mjs:2:24: Cannot read/],
  ["syntax.mjs", 1, /failed: syntax.mjs:2:17: Unexpected token/],
  ["imports.mjs", 1, /failed: syntax.mjs:2:17: /],
  ["exits.mjs", 1, /exits.mjs:2:9: a plug-in may not call process.exit/],
  ["shape.mjs", 1, /types\/0: .*'name'; expected VoidType\(name: string, size: int, align: int\)/],
  ["sort.mjs", 1, /ThreadVariables is not allowed here; expected one of the sort Type: VoidType, IntegerType/],
  ["nameless.mjs", 2, /`name` must be a string/],
])("the fault of %s is placed and explained", (file, status, message) => {
  expect(nanopas(`build one.pas --plugin ${file}`)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
