import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { expectVerified } from "../../../../properties/testing/pascal.ts";
import { flagsFromWords, settingsFrom } from "../../../../tools/cli/flags.ts";
import { canExecute } from "../../../../tools/host/execute.ts";
import { filesIn } from "../../../../tools/host/files.ts";
import { openSource, openText, warningsOf } from "../../../../tools/index.ts";
import { headersSize } from "../link-elf/elf.ts";

const folder = mkdtempSync(join(tmpdir(), "nanopas-dwarf-"));
afterAll(() => rmSync(folder, { recursive: true }));

const files = filesIn(join(import.meta.dirname, "testing"));
const open = (file, flags) =>
  openSource(file, { ...settingsFrom(flagsFromWords(["--target", "x86_64-linux", ...flags.split(" ")])), files });

/** Each step is a command, and what its output must contain or match. gdb starts in another folder than the source's. */
function expectSession(file, flags, steps) {
  const executable = join(folder, "program");
  writeFileSync(executable, open(file, flags).image(), { encoding: "latin1", mode: 0o755 });
  const readelf = spawnSync("readelf", ["--all", "--debug-dump", executable], { encoding: "utf8", maxBuffer: 2 ** 26 });
  expect(readelf).toMatchObject({ status: 0, stderr: "" });
  const commands = steps.flatMap(([command]) => ["-ex", "echo <step>", "-ex", command]);
  const gdb = spawnSync("gdb", ["-nx", "-batch", ...commands, executable], {
    encoding: "utf8",
    cwd: folder,
    timeout: 60_000,
  });
  const outputs = gdb.stdout.split("<step>").slice(1);
  steps.forEach(([command, expected = ""], at) => {
    expect.soft(outputs[at], `${command}\n${gdb.stderr}`).toMatch(expected);
  });
}

const prints = (values) => Object.entries(values).map(([name, value]) => [`print ${name}`, ` = ${value}\n`]);

/** A backtrace that has these frames, one just after another. */
const frames = (...names) => new RegExp(names.map((name) => `#\\d+ .*${name}.*\n`).join(""));

const hasGdb = canExecute("x86_64-linux") && spawnSync("gdb", ["--version"]).status === 0;

describe.skipIf(!hasGdb)("under gdb (needs gdb)", () => {
  test("a Pascal program is stepped by lines, and shows every kind of variable", () => {
    expectSession("tour.pas", "-g", [
      ["start", "70\t  title := 'tour';"],
      ["advance 73", "main () at tour.pas:73"],
      ...prints({ title: "'tour'", "title[1]": "116 't'", depth: 42, "list^.Next^.Key": 2 }),
      ["print list^", /Key = 1, Tag = 0x\w+ 'first'/],
      ["step", "Sum (xs=..., count=0, scale=2) at tour.pas:26"],
      ["next", /^27\t/],
      ["next", /^28\t/],
      ["step", "Add (n=10) at tour.pas:22"],
      ["next", /^23\t/],
      ...prints({ xs: "{10, 20, 30}", Result: 20, i: 0, scale: 2 }),
      ["next", "24\t  end;"],
      ...prints({ count: 1 }),
      ["backtrace", frames("Add", "Sum .* at tour.pas:28", "main .* at tour.pas:73")],
      ["tbreak 37"],
      ["continue", "37\t    Exit;"],
      ...prints({ p: "{X = 1, Y = 2}", note: "'note'", e: 0.5, ys: "{5, 2}", Result: "{X = 2, Y = 2}" }),
      ["next", "39\tend;"],
      ["tbreak 54"],
      ["continue"],
      ...prints({ b: true, c: "120 'x'", w: "121 'y'", colour: "Green", r: 1.5, f: 0.25, e: 2.5 }),
      ...prints({ money: "{TenThousandths = 12500}", big: "18446744073709551615", bits: "{A = 5, B = -2, C = true}" }),
      ...prints({ colours: "[Red, Blue]", letters: "['a'..'d', 'z']", grid: "{{0, 0, 0}, {0, -3, 0}}" }),
      ...prints({ numbers: "{1, 2, 3}", "rows[1][1]": 3, none: "<not allocated>", "box.Height": 4, total: 120 }),
      ...prints({ brief: "'brief'", s: "'hello'", empty: "''", wide: "'wide'" }),
      ["print words", /'one', 0x\w+ 'two'/],
      ["print call", "<Kinds>"],
      ["tbreak TBox.Area"],
      ["continue", "at shapes.pas:17"],
      ["print Self^", /Name = 0x\w+ 'crate', Width = 3, Height = 4/],
      ...prints({ Width: 3, total: 7 }),
      ["finish", /Value returned is \$\d+ = 12\n/],
      ["tbreak tour.pas:59"],
      ["continue"],
      ["print X.FMessage", "'oops'"],
      ["tbreak Twice"],
      ["continue", "Twice (n=120)"],
      ["set variable n := 4"],
      ...prints({ "Twice(8)": 16 }),
      ["continue", /^8$/m],
    ]);
  });

  test("a Modula-2 program shows its variables, and what is behind an opaque type", () => {
    expectSession("Main.mod", "-gw", [
      ["break Stack.mod:9"],
      ["run", "Push (s=0x0, n=4)"],
      ["next", "10\tEND Push;"],
      ...prints({ "s^": "{value = 4, next = 0x0}", pushes: 1 }),
      ["next", "main () at Main.mod:14"],
      ...prints({ c: "{red, blue}", bits: "{1, 3}", r: 0.5, ok: "TRUE", "xs[2]": 8, "s^.value": 4 }),
      ["print name", '"stack'],
      ["step", "at Main.mod:8"],
      ...prints({ ys: "{0, 8, 0}" }),
      ["print text", '"abc'],
    ]);
  });

  test("in optimised code, a fault shows its inlined calls, and a variable is right or optimized out", () => {
    expectSession("fault.pas", "-g -O2", [
      ["run", "SIGSEGV"],
      ["backtrace", frames("System.FillBytes", "Fill .* at fault.pas:6", "Work .* at fault.pas:14", "main .*:18")],
      ["frame function main"],
      ["down", "Work"],
      ...prints({ row: "{2, 4, 6, 8}", "big[2]": 1, rounds: "<optimized out>" }),
      ["up"],
      ...prints({ rounds: 9 }),
    ]);
  });

  test("in optimised code, strings and arrays that are nowhere are optimized out", () => {
    expectSession("tour.pas", "-g -O1", [
      ["break Sum"],
      ["break 54"],
      ["run", "Sum (xs=<optimized out>, count=<optimized out>"],
      ...prints({ title: "'tour'", depth: "<optimized out>" }),
      ["continue"],
      ...prints({ empty: "<optimized out>", none: "<optimized out>", grid: "{{0, 0, 0}, {0, -3, 0}}" }),
    ]);
  });

  test("each thread has its stack and its threadvars, and a signal's handler shows what it interrupted", () => {
    expectSession("threads.pas", "-gl", [
      ["handle SIGUSR1 nostop"],
      ["break 12"],
      ["break Caught"],
      ["run"],
      ...prints({ mine: 2 }),
      ["backtrace", frames("Run", "System.RunThread")],
      ["thread 1"],
      ["frame function main", "threads.pas:28"],
      ...prints({ mine: 1 }),
      ["continue", "Caught (signal=10)"],
      ["backtrace", frames("<signal handler called>", "syscall", "FpKill", "Innermost", "Inner", "Nest", "Inner")],
      ["frame function Innermost"],
      ...prints({ level: 2, done: true }),
      ["up 3"],
      ...prints({ level: 1, done: false }),
    ]);
  });
});

test.each(["-O1", "-O2"])("at %s, -g changes neither the code nor the data", (level) => {
  const [plain, described] = [level, `${level} -g`].map((flags) => open("tour.pas", flags).image());
  const sectionHeadersAt = Buffer.from(plain, "latin1").readUInt32LE(40);
  expect(described.slice(headersSize, sectionHeadersAt) === plain.slice(headersSize, sectionHeadersAt)).toBe(true);
  expect([plain, described].map((image) => image.includes(".debug_info"))).toEqual([false, true]);
});

test("a program with its tables of homes means the same at every stage", () => {
  expectVerified(open("Main.mod", "-g"));
});

test("-g changes no warning", () => {
  const source = "function F: Integer; var x: Integer; begin WriteLn(x); Exit; WriteLn; Exit end; begin F; Halt end.";
  const warnings = warningsOf(openText(source, { target: "x86_64-linux", debugInfo: true }));
  expect(warnings.map(({ code }) => code)).toEqual(["uninitialised", "uninitialised", "unreachable"]);
});

test("-g is refused on wasm32", () => {
  expect(() => open("tour.pas", "-g --target wasm32-wasi")).toThrow("-g (debugInfo) is only for x86_64-linux");
});
