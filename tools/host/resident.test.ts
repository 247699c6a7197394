import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { openText } from "../index.ts";
import { inScratchFolder } from "./execute.ts";
import { runResident } from "./resident.ts";

const image = openText(
  `var s: string; f: Text;
  begin
    if ParamStr(1) = 'spin' then repeat until False;
    if ParamStr(1) = 'flood' then repeat Write('x') until False;
    ReadLn(s); Assign(f, 'left open'); Rewrite(f); Write(s); Write(StdErr, 'oh'); Halt(3)
  end.`,
  { target: "wasm32-wasi" },
).image();

const run = (argument: string, timeout = 60_000) =>
  inScratchFolder((cwd) =>
    runResident(image, ["program", argument], { cwd, input: Buffer.from("hello\n"), timeout, maxBuffer: 100_000 }),
  );

const usual = { stdout: "hello", stderr: "oh", status: 3 };

test("a module has its streams and its status, also after one that had to be stopped", () => {
  expect(run("")).toEqual(usual);
  expect(run("spin", 50).status).toBeNull();
  expect(run("flood").status).toBeNull();
  expect(run("")).toEqual(usual);
});

test.runIf(process.platform === "linux")("a run leaves no file open", () => {
  run("");
  const open = readdirSync("/proc/self/fd").length;
  for (let count = 0; count < 10; count++) run("");
  expect(readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(open);
});
