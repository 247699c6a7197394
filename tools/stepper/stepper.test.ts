/** The built command in a pseudo-terminal, which util-linux's `script` supplies. A terminal emulator reads the screen. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import xterm from "@xterm/headless";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-step-"));
afterAll(() => rmSync(cwd, { recursive: true }));

writeFileSync(
  join(cwd, "twice.pas"),
  "{\x1b[2J}\nthreadvar n: LongInt;\nprocedure Twice; begin n := n * 2 end;\nbegin Read(n); Twice; WriteLn('got ', n) end.",
);
writeFileSync(join(cwd, "bad.pas"), "begin x := 1 end.");

const nanopas = (...args: string[]) => spawnSync(process.execPath, [command, ...args], { cwd, encoding: "utf8" });

describe("without a terminal", () => {
  test("prints every step in order, with no escape codes", () => {
    const { stdout, status } = nanopas("step", "twice.pas");
    const route = JSON.parse(nanopas("passes", "twice.pas", "--json").stdout).map(({ name }: { name: string }) => name);
    expect([...stdout.matchAll(/^== \d+\/\d+ ([\w-]+)/gm)].map(([, name]) => name)).toEqual(route);
    expect(stdout).toMatch(/^- +n\{thread \+\d+\} := .*\n\+ .*TlsBase/m);
    expect([status, stdout.includes("\x1b")]).toEqual([0, false]);
  });

  test("starts at a pass, and keeps to a routine", () => {
    const { stdout } = nanopas("step", "twice.pas", "--after", "build-cfg", "--routine", "twice");
    expect(stdout).toMatch(/^== \d+\/\d+ build-cfg/);
    expect([stdout.includes("routine Twice"), stdout.includes("program.main")]).toEqual([true, false]);
  });

  test("starts before a pass that the program does not take", () =>
    expect(nanopas("step", "twice.pas", "--after", "remove-with").stdout).toMatch(/^== 4\/\d+ elaborate/));

  test("takes up a snapshot", () => {
    writeFileSync(join(cwd, "twice.json"), nanopas("show", "twice.pas", "--after", "convert-to-ssa", "--json").stdout);
    expect(nanopas("step", "twice.json").stdout).toMatch(/^== \d+\/\d+ convert-to-ssa.*\n.*\n.*routine Twice/s);
  });

  test.each([
    [["bad.pas"], 1, "bad.pas:1:7: error"],
    [["twice.pas", "--after", "nothing"], 2, "no pass named nothing"],
    [["twice.pas", "--routine", "nothing"], 2, "no routine named nothing"],
  ])("refuses %j", (args, status, message) => {
    expect(nanopas("step", ...args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  });
});

const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

function inTerminal(rows: number) {
  const terminal = new xterm.Terminal({ cols: 80, rows, allowProposedApi: true });
  const env = { PATH: process.env.PATH, TERM: "xterm", NODE: process.execPath, NANOPAS: command };
  const shell = `stty cols 80 rows ${rows}; exec "$NODE" "$NANOPAS" step twice.pas`;
  const child = spawn("script", ["--quiet", "--return", "--command", shell, "/dev/null"], { cwd, env });
  onTestFinished(() => void child.kill());
  child.stdout.on("data", (data) => terminal.write(data));
  const lines = () => Array.from({ length: rows }, (_, row) => terminal.buffer.active.getLine(row));
  const text = () =>
    lines()
      .map((line) => line?.translateToString(true))
      .join("\n");
  return {
    terminal,
    ended: once(child, "close"),
    colourOf: (mark: string) =>
      lines()
        .find((line) => line?.getCell(0)?.getChars() === mark)
        ?.getCell(0)
        ?.getFgColor(),
    async type(keys: string, expected: RegExp) {
      child.stdin.write(keys);
      await vi.waitFor(() => expect(text()).toMatch(expected), 60_000);
    },
  };
}

describe.runIf(hasScript)("in a terminal", () => {
  test("steps, jumps, runs a stage and quits", async () => {
    const { type, colourOf, terminal, ended } = inTerminal(24);
    await type("", /1\/\d+ lex: Source -> Tokens.*\n.*\n- \{\ufffd\[2J\}/);
    await type("\x1b[D", /This is the first pass/);
    await type("r", /can be run from elaborate on/);
    await type("\x1b[C", /2\/\d+ parse/);
    await type("\x1b[D", /1\/\d+ lex/);
    await type("/nothing\r", /takes no pass named nothing/);
    await type("/threadv", /Jump to: threadv_ +rewrite-threadvars/);
    await type("\r", /rewrite-threadvars: TlsAssigned -> ThreadvarFree.*^\+ .*TlsBase/ms);
    expect([colourOf("-"), colourOf("+")]).toEqual([1, 2]);
    await type("r", /Running after rewrite-threadvars/);
    await type("21\n", /got 42\s+Exit status 0/);
    await type(" ", /rewrite-threadvars: TlsAssigned/);
    await type("/remove-with\r", /takes no pass named remove-with/);
    await type("/lower-for\r", /lower-for.*nothing changed/s);
    await type("p", /elaborate: /);
    await type("n", /expand-io: /);
    await type("q", /got 42/);
    expect([await ended, terminal.buffer.active.type]).toEqual([[0, null], "normal"]);
  });

  test("scrolls through a whole listing", async () => {
    const { type, ended } = inTerminal(8);
    await type("", /lex/);
    await type("/elab\rd", /elaborate.* 1-5 of \d+ *\n.*\n {2}program/);
    await type("\x1b[B", /elaborate.* 2-6 of/);
    await type("\x1b[6~", /elaborate.* 7-11 of/);
    await type("\x03", /^\s*$/);
    expect(await ended).toEqual([0, null]);
  });
});
