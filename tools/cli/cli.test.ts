/** The built command, as users call it. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-cli-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (line: string, input = "") =>
  spawnSync(process.execPath, [command, ...line.split(" ")], { cwd, input, encoding: "utf8", maxBuffer: 2 ** 28 });
const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);
const read = (name: string) => readFileSync(join(cwd, name), "utf8");

save(
  "echo.pas",
  "var n: LongInt; procedure Twice; begin n := n * 2 end; begin Read(n); Twice; WriteLn(n, ' ', ParamStr(1)); Halt(3) end.",
);
save("bad.pas", "var total: LongInt;\nbegin\n  totl := 1\nend.");

describe("running", () => {
  test.each(["run", "run --target wasm32-wasi", "eval", "eval --after allocate-frames", "eval --after leave-ssa -O0"])(
    "%s passes on input, arguments and status",
    (how) => {
      expect(nanopas(`${how} echo.pas -- --word`, "21")).toMatchObject({
        stdout: "42 --word\n",
        stderr: "",
        status: 3,
      });
    },
  );

  test("verify replays its input to every stage", () => {
    const { stdout, status } = nanopas("verify echo.pas --json", "21");
    const { ok, blamed, passes } = JSON.parse(stdout);
    expect([status, ok, blamed]).toEqual([0, true, null]);
    expect(new Set(passes.map((pass: { status: string }) => pass.status))).toEqual(new Set(["not-runnable", "agrees"]));
  });

  test("running out of fuel is never agreement", () => {
    save("endless.pas", "begin while True do end.");
    const { passes } = JSON.parse(nanopas("verify endless.pas --json --fuel 10000").stdout);
    expect(passes.slice(3).every((pass: { status: string }) => pass.status === "inconclusive")).toBe(true);
    expect(nanopas("eval endless.pas --fuel 10000")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("fuel"),
    });
  });

  test("a snapshot runs from its file", () => {
    save("echo.json", nanopas("show echo.pas --after pass-by-address --json").stdout);
    for (const how of ["run", "eval"]) expect(nanopas(`${how} echo.json`, "4").stdout).toBe("8 \n");
  });

  test("fpc's spellings", () => {
    mkdirSync(join(cwd, "parts"));
    save("parts/part.inc", "WriteLn(SizeOf(Integer), SizeOf(string) < 256);");
    save("flags.pas", "var b: Byte; begin {$ifdef ON}{$i part.inc}{$endif} b := 255; b := b + 1 end.");
    expect(nanopas("run flags.pas -Mobjfpc -Sh -Fiparts -dON -Cr")).toMatchObject({ stdout: "4TRUE\n", status: 201 });
  });

  test("chains of 10,000 operators and else-ifs compile", () => {
    const branches = Array.from({ length: 10_000 }, (_, n) => `if n = ${n} then WriteLn(${n})`).join("\nelse ");
    save("deep.pas", `var n: LongInt; begin Read(n); WriteLn(n${" + n".repeat(10_000)});\n${branches} end.`);
    expect(nanopas("run deep.pas", "9999")).toMatchObject({ stdout: `${9999 * 10_001}\n9999\n`, status: 0 });
  });

  test("nesting runs up to its limit and is refused past it, however much stack a level takes", () => {
    const nested = (levels: number) => `function f(n: Int64): Int64; begin f := n end;
      begin WriteLn(${"1 + 1 * f(".repeat(levels)}0${")".repeat(levels)}) end.`;
    save("within.pas", nested(990));
    save("beyond.pas", nested(20_000));
    expect(nanopas("run within.pas")).toMatchObject({ stdout: "990\n", status: 0 });
    expect(nanopas("beyond.pas")).toMatchObject({ stderr: expect.stringContaining("levels of nesting"), status: 1 });
  });
});

describe("building", () => {
  test("a refusal has a place, a code and a caret, and leaves the earlier output whole", () => {
    save("earlier", "whole");
    const { status, stderr } = nanopas("bad.pas -oearlier");
    expect([status, read("earlier")]).toEqual([1, "whole"]);
    expect(stderr).toMatch(
      /^bad\.pas:3:3: error\[unknown-identifier\]: .*did you mean.*total.*\n {2}totl := 1\n {2}\^\n$/i,
    );
  });

  test("no source is overwritten, by any name", () => {
    const before = read("echo.pas");
    symlinkSync("echo.pas", join(cwd, "alias"));
    for (const output of ["echo.pas", "./echo.pas", "alias"])
      expect(nanopas(`build echo.pas -o ${output}`).status).toBe(2);
    expect(read("echo.pas")).toBe(before);
  });

  test("a file alone means build", () => {
    expect(nanopas("echo.pas --time-passes")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/rewrite-threadvars +[\d.]+ ms/),
    });
    expect(existsSync(join(cwd, "echo")) || existsSync(join(cwd, "echo.wasm"))).toBe(true);
  });

  test.each([
    ["build missing.pas", "no file missing.pas"],
    ["build echo.pas -o nowhere/out", "cannot write"],
    ["build echo.pas --frobnicate", "unknown option"],
    ["build echo.pas --optimise inline,magic", "no optimiser named magic"],
    ["show echo.pas --after magic", "no pass named magic"],
    ["show echo.pas --routine Magic", "no routine named Magic"],
    ["show echo.pas --dot", "no control-flow graph"],
    ["eval echo.pas --after parse", "only after `elaborate`"],
    ["language Magic", "no language named Magic"],
    ["build echo.pas --plugin missing.mjs", "no file missing.mjs"],
  ])("%s is a wrong call", (line, message) => {
    expect(nanopas(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("looking", () => {
  test("passes form a chain of languages, and follow --optimise", () => {
    const passes: { name: string; from: string; to: string }[] = JSON.parse(nanopas("passes --json").stdout);
    expect(passes.length).toBeGreaterThanOrEqual(38);
    expect(nanopas("passes").stdout).toMatch(/^remove-with +WithFree +\(optional\) /m);
    expect(nanopas("passes echo.pas").stdout).toMatch(/^elaborate .*\nlower-for /m);
    expect(new Set(passes.map(({ to }) => to)).size).toBe(passes.length);
    expect(passes.slice(1).map(({ from }) => from)).toEqual(passes.slice(0, -1).map(({ to }) => to));
    expect(nanopas("passes --optimise inline,number-values,inline").stdout).toMatch(
      /convert-to-ssa.*\ninline.*\nnumber-values.*\ninline.*\nleave-ssa/,
    );
  });

  test("language shows a grammar, its difference and its schema", () => {
    expect(nanopas("language ThreadvarFree").stdout).toContain("| TlsBase(offset: int");
    expect(nanopas("language ThreadvarFree --diff").stdout).toMatch(/^- Place ::= ThreadIdent/m);
    expect(JSON.parse(nanopas("language ThreadvarFree --schema").stdout).$defs).toHaveProperty("TlsBase");
  });

  test("show prints the user's code, a routine, a difference or a graph", () => {
    expect(nanopas("show echo.pas --after expand-io --diff").stdout).toMatch(
      /^- +WriteLn.*\n(.*\n)*\+ +.*WriteSigned/m,
    );
    expect(nanopas("show echo.pas --routine twice").stdout).not.toContain("WriteLn");
    expect(nanopas("show echo.pas --after build-cfg --routine StringAppend").stdout).toContain("System.StringAppend");
    expect(nanopas("show echo.pas --after convert-to-ssa --dot").stdout).toMatch(/^digraph/);
  });

  test("stats counts nodes and operations", () => {
    const { passes, codeBytes } = JSON.parse(nanopas("stats echo.pas --json", "1").stdout);
    expect(passes.find(({ name }: { name: string }) => name === "elaborate")).toMatchObject({
      nodes: expect.any(Number),
      operations: expect.any(Number),
    });
    expect(codeBytes).toBeGreaterThan(0);
  });
});

test("test grades a folder", () => {
  mkdirSync(join(cwd, "cases"));
  save("cases/right.pas", "{ expect: exit=4 } begin WriteLn(1); Halt(4) end.");
  save("cases/right.out", "1\n");
  save("cases/wrong.pas", "begin WriteLn(1) end.");
  save("cases/wrong.out", "2\n");
  save("cases/refused.pas", "{ expect: refuse=unknown-identifier line=2 }\nbegin x := 1 end.");
  const { stdout, status } = nanopas("test cases");
  expect(stdout).toMatch(
    /passed +refused.pas\npassed +right.pas\nfailed +wrong.pas: line 1 .*\n\n2 passed, 1 failed\n/,
  );
  expect(status).toBe(1);
});

test("a plug-in is loaded, and blamed", () => {
  save(
    "plugin.mjs",
    `export default { name: "seven", after: "lower-for", run: (p) => JSON.parse(JSON.stringify(p).replace('"value":2,', '"value":7,')) };`,
  );
  expect(nanopas("run echo.pas --plugin plugin.mjs", "2").stdout).toBe("14 \n");
  expect(nanopas("verify echo.pas --plugin plugin.mjs", "2")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("seven is at fault"),
  });
});

describe("programs as text", () => {
  const scale = "routine Scale(x: i32): i32\nb0:\n  %1: i32 := x * 8\n  return %1\n";

  test("what show --text prints runs as the source does", () => {
    save("echo.ir", nanopas("show echo.pas --after build-cfg --text").stdout);
    expect(nanopas("run echo.ir -- word", "21")).toMatchObject({ stdout: "42 word\n", status: 3 });
  });

  test("routines alone go through every pass but the linker", () => {
    save("scale.ir", scale);
    expect(nanopas("step scale.ir")).toMatchObject({ stdout: expect.stringContaining("x shl 3"), status: 0 });
    expect(nanopas("build scale.ir")).toMatchObject({ stderr: expect.stringContaining("program.main"), status: 1 });
  });

  test("a fault is a diagnostic, however deep it lies", () => {
    save("mistyped.ir", scale.replace("%1: i32", "%1: i64"));
    save("deep.ir", `language Typed\nProgram(definitions: ${"[".repeat(300_000)}`);
    expect(nanopas("show mistyped.ir")).toMatchObject({
      stderr: expect.stringMatching(/^mistyped.ir:3:3: /),
      status: 1,
    });
    expect(nanopas("show deep.ir")).toMatchObject({ stderr: expect.stringContaining("[limit-exceeded]"), status: 1 });
  });
});
