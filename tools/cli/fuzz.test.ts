/** `generate`, `fuzz` and `shrink`, as users call them. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { generate, generateFiles, generateModula } from "../index.ts";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-fuzz-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (line: string) =>
  spawnSync(process.execPath, [command, ...line.split(" ")], { cwd, input: "", encoding: "utf8" });

writeFileSync(
  join(cwd, "faulty.mjs"),
  `export default { name: "sub-as-add", after: "elaborate", run: (program) =>
    JSON.parse(JSON.stringify(program), (key, value) => (key === "operator" && value === "sub" ? "add" : value)) };`,
);

test("generate prints the library's program", () => {
  expect(nanopas("generate --seed 12 --portable").stdout).toBe(generate(12, { portable: true }));
  expect(nanopas("generate --seed 12 --modula").stdout).toBe(generateModula(12));
  expect(nanopas("generate --seed 12 --modula iso").stdout).toBe(generateModula(12, "iso"));
});

test("generate --save writes a folder that test reads", () => {
  expect(nanopas("generate --seed 1 --save made")).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(join(cwd, "made/units/part1.pas"), "utf8")).toBe(generateFiles(1)["units/part1.pas"]);
  writeFileSync(join(cwd, "made/generated.out"), "something else");
  expect(JSON.parse(nanopas("test made --json").stdout)).toMatchObject({ failed: 1, inconclusive: 0 });
});

test("a failure is blamed, shrunk, saved and replayed, on worker threads too", () => {
  const { status, stdout } = nanopas("fuzz --seed 3 --runs 50 --jobs 2 --plugin faulty.mjs --save found --json");
  const report = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(report).toMatchObject({ ok: false, seed: 3, blamed: "sub-as-add", inconclusive: 0 });
  expect(report.program.split("\n").length).toBeLessThanOrEqual(25);
  expect(readFileSync(join(cwd, report.saved), "utf8")).toContain(report.program);
  expect(readFileSync(join(cwd, report.saved.replace(/pas$/, "out")), "utf8")).toBe(report.expected);
  expect(readdirSync(join(cwd, "found")).length).toBe(2);

  expect(nanopas(report.replay.replace("nanopas ", "")).stdout).toContain(report.program);
  const replayed = JSON.parse(nanopas("fuzz --corpus found --plugin faulty.mjs --json").stdout);
  expect(replayed).toMatchObject({ runs: 0, replayed: 1, origin: { file: report.saved } });
});

test("a clean campaign tabulates the passes; one that is out of fuel fails", () => {
  const clean = nanopas("fuzz --seed 3 --runs 4 --shard 2/2 --pass lower-sets");
  expect(clean).toMatchObject({ status: 0, stderr: "" });
  expect(clean.stdout).toMatch(/^lower-sets +2 +SetFree +\d+ of \d+$/m);
  expect(clean.stdout).toContain("2 programs from seed 3; 0 inconclusive");
  expect(JSON.parse(nanopas("fuzz --runs 3 --fuel 10 --json").stdout)).toMatchObject({
    ok: false,
    inconclusive: 3,
    blamed: null,
  });
});

test("shrink prints only the program", () => {
  writeFileSync(
    join(cwd, "sums.pas"),
    "var a, b: LongInt;\nbegin\n  a := 7;\n  b := a * a;\n  WriteLn(b);\n  WriteLn(a - 2)\nend.",
  );
  const { status, stdout, stderr } = nanopas("shrink sums.pas --plugin faulty.mjs");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^var a: LongInt;\nbegin\n {2}WriteLn\(a - 2\);\nend\.\n$/);
  expect(stderr).toContain("sub-as-add is at fault");
});

test.each([
  "generate",
  "fuzz --shard 0/2",
  "fuzz --jobs 0",
  "fuzz --pass nope",
  "fuzz --corpus nowhere",
  "shrink nothing.pas",
])("%s is a wrong call", (line) => expect(nanopas(line).status).toBe(2));

test.each([
  ["ir", "--text"],
  ["json", "--json"],
])("shrink gives back a smaller .%s file", (extension, flag) => {
  const mutant = "--mutant unused-call-removed";
  const source = "function F: Byte; noinline; begin Write(1); F := 2 end; begin WriteLn(3); F; WriteLn(4) end.";
  writeFileSync(join(cwd, "calls.pas"), source);
  const large = nanopas(`show calls.pas --after convert-to-ssa ${flag}`).stdout;
  writeFileSync(join(cwd, `large.${extension}`), large);
  const small = nanopas(`shrink large.${extension} ${mutant}`).stdout;
  writeFileSync(join(cwd, `small.${extension}`), small);
  expect(small.length).toBeLessThan(large.length);
  expect(JSON.parse(nanopas(`verify small.${extension} --json ${mutant}`).stdout).blamed).toBe("remove-dead-code");
});
