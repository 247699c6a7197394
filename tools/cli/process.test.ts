/** A program as a process: its name, its streams, its signals and its terminal. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  constants,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { canExecute } from "../host/execute.ts";

const command = resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = realpathSync(mkdtempSync(join(tmpdir(), "nanopas-process-")));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (...args) => spawnSync(process.execPath, [command, ...args], { cwd, encoding: "utf8" });
const save = (name, source) => writeFileSync(join(cwd, name), source);

function build(name, source) {
  save(`${name}.pas`, source);
  expect(nanopas("build", `${name}.pas`).stderr).toBe("");
}

test("-o spares a source that the program does not read", () => {
  save("one.pas", "begin end.");
  save("other.pas", "precious");
  expect(nanopas("build", "one.pas", "-o", "other.pas")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("overwrite the source other.pas"),
  });
  expect(readFileSync(join(cwd, "other.pas"), "utf8")).toBe("precious");
});

test.each(targets.filter(canExecute))("on %s, run names the program in full, and passes on SIGTERM", async (target) => {
  save("waits.pas", "uses SysUtils; begin WriteLn(ParamStr(0)); Flush(Output); Sleep(60000); WriteLn('alive') end.");
  const TMPDIR = join(cwd, target);
  mkdirSync(TMPDIR);
  const run = spawn(process.execPath, [command, "run", "waits.pas", "--target", target], {
    cwd,
    env: { TMPDIR, NANOPAS_CACHE: "off" },
  });
  let stdout = "";
  run.stdout.on("data", (chunk) => {
    stdout += chunk;
    run.kill("SIGTERM");
  });
  // The streams close only when the program has ended too.
  expect(await once(run, "close")).toEqual([null, "SIGTERM"]);
  expect(stdout).toBe(`${join(cwd, { "x86_64-linux": "waits", "wasm32-wasi": "waits.wasm" }[target])}\n`);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

describe.runIf(canExecute("x86_64-linux"))("a native program", () => {
  test("knows its own file, however it was started", () => {
    build("name", "begin Write(ParamStr(0)) end.");
    symlinkSync("name", join(cwd, "alias"));
    expect(execFileSync("./alias", { cwd, encoding: "utf8" })).toBe(join(cwd, "name"));
  });

  test("waits for pipes that are non-blocking", async () => {
    build("copy", "var n: LongInt; begin WriteLn(StdErr); ReadLn(n); Write('x':n) end.");
    execFileSync("mkfifo", ["in", "out"], { cwd });
    const ends = ["in", "out"].map((name) => openSync(join(cwd, name), constants.O_RDWR | constants.O_NONBLOCK));
    // Node makes a child's standard streams blocking, so a shell moves these into place.
    const copy = spawn("sh", ["-c", "exec ./copy <&3 >&4"], { cwd, stdio: ["ignore", "ignore", "pipe", ...ends] });
    const ending = once(copy, "exit");
    for (const end of ends) closeSync(end);
    await once(copy.stderr, "data");
    const late = spawn("sh", ["-c", "exec 3<>in; echo 900000 >&3; timeout 60 sh -c 'sleep 0.1; wc -c <out'"], { cwd });
    expect(Number(await text(late.stdout))).toBe(900000);
    expect(await ending).toEqual([0, null]);
  });

  test.each([
    ["Ctrl-C", "\x03", "3"],
    ["a signal", "k", "143"],
  ])("gives the terminal its echo back after %s in ReadKey", async (_, key, ending) => {
    build(
      "keys",
      "uses Crt; begin KeyPressed; Write('ready'); if ReadKey = #3 then Halt(3); Write('kill'); ReadKey end.",
    );
    const session = "sh -c 'echo $$ >pid; exec ./keys'; echo status $?; stty -a";
    const terminal = spawn("script", ["-qec", session, "/dev/null"], { cwd });
    let screen = "";
    terminal.stdout.on("data", (chunk) => {
      screen += chunk;
      if (screen.endsWith("ready")) terminal.stdin.write(key);
      if (screen.endsWith("kill")) process.kill(Number(readFileSync(join(cwd, "pid"), "utf8")));
    });
    await once(terminal, "close");
    expect(screen).toContain(`status ${ending}\r`);
    expect(screen).toMatch(/\sicanon .* echo /);
  });
});
