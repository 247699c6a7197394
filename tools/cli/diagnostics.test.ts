/** Where the built command puts warnings and errors. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-diagnostics-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (line: string) => spawnSync(process.execPath, [command, ...line.split(" ")], { cwd, encoding: "utf8" });
const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);

save("sum.pas", "procedure P; var n: Integer;\nbegin\n  {é} WriteLn(n)\nend; begin WriteLn(0) end.");

test("build prints the first warnings, counts the rest, and succeeds", () => {
  save("many.pas", `var b: Byte; begin Read(b);\n${"WriteLn(b >= 0);\n".repeat(53)} end.`);
  const { stdout, stderr, status } = nanopas("build many.pas -o many");
  expect([stdout, status, existsSync(join(cwd, "many"))]).toEqual(["", 0, true]);
  expect(stderr.match(/^many\.pas:\d+:11: warning\[constant-comparison\]: /gm)).toHaveLength(50);
  expect(stderr).toMatch(/\nnanopas: 3 more not shown;.*\n$/);
});

test("build --json puts warnings on standard output, unless they are turned off", () => {
  const { stdout, stderr, status } = nanopas("build sum.pas --json");
  const message = expect.stringMatching(/^n is read before it is set/);
  expect([JSON.parse(stdout), stderr, status]).toEqual([
    [{ severity: "warning", code: "uninitialised", file: "sum.pas", line: 3, column: 15, message }],
    "",
    0,
  ]);
  expect(nanopas("build sum.pas --json --no-warnings")).toMatchObject({ stdout: "[]\n", stderr: "", status: 0 });
});

test.each([
  ["bad.pas", "begin\n  x := 1\nend.", "unknown-identifier", 2],
  ["bad.ir", "routine F(): i32\nb0:\n  return ?\n", "syntax", 3],
])("build --json gives the errors of %s, and fails", (file, text, code, line) => {
  save(file, text);
  const { stdout, stderr, status } = nanopas(`build ${file} --json`);
  expect([JSON.parse(stdout), stderr, status]).toMatchObject([[{ severity: "error", code, file, line }], "", 1]);
});

test("run leaves a captured standard error to the program", () => {
  expect(nanopas("run sum.pas")).toMatchObject({ stdout: "0\n", stderr: "", status: 0 });
});

const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

test.runIf(hasScript).each(["run", "eval"])("%s warns on a terminal, before the program starts", (how) => {
  const session = `"${process.execPath}" "${command}" ${how} sum.pas`;
  const { stdout } = spawnSync("script", ["-qec", session, "/dev/null"], { cwd, encoding: "utf8" });
  expect(stdout).toMatch(/sum\.pas:3:15: warning\[uninitialised\]: .*\^\r\n0\r\n/s);
});
