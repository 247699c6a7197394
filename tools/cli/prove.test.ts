/** `prove` and `fuzz --prove`, as users call them. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { runsNow } from "../../properties/testing/effort.ts";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-prove-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (line: string) =>
  spawnSync(process.execPath, [command, ...line.split(" ")], { cwd, input: "", encoding: "utf8" });
const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);
const read = (name: string) => readFileSync(join(cwd, name), "utf8");

const scale = (operation: string) => `routine Scale(x: i32): i32\nb0:\n  %1: i32 := ${operation}\n  return %1\n`;
save("times.ir", scale("x * 8"));
save("shift.ir", scale("x shl 3"));
save("wrong.ir", scale("x shl 2"));
save("more.ir", `${scale("x * 8")}routine Other()\nb0:\n  return\n`);
save(
  "half.pas",
  "function Half(x: Int64): Int64; noinline;\nbegin\n  Half := x div 10\nend;\nbegin WriteLn(Half(7)) end.",
);

save(
  "chatty.mjs",
  `export default { name: "chatty", after: "hoist-invariants", run: (program) => (console.log("chatter"), program) };`,
);

describe.runIf(runsNow(true))("prove", () => {
  test("two files that agree", () => {
    const { status, stdout } = nanopas("prove times.ir shift.ir --json");
    const passes = [{ name: "shift.ir", routines: [{ name: "Scale", status: "proved" }] }];
    expect([status, JSON.parse(stdout)]).toEqual([0, { ok: true, blamed: null, suspects: [], passes }]);
  });

  test("a mutant is blamed, with a counterexample at its line", () => {
    const { status, stdout } = nanopas(
      "prove half.pas --mutant multiplier-one-too-large --routine half --junit half.xml",
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/^expand-divisions +- +- +- +1$/m);
    expect(stdout).toMatch(
      /^half.pas:3: Half does something else after expand-divisions\n {2}arguments {2}x = -?\d+\n/m,
    );
    expect(read("half.xml")).toMatch(/name="expand-divisions: Half">\s*<failure/);
  });
});

describe.runIf(runsNow(false))("prove", () => {
  test.each([
    ["times.ir wrong.ir", 1, "wrong.ir is at fault"],
    ["times.ir more.ir", 3, "Other is unknown"],
    ["times.ir more.ir --allow-inconclusive", 0, "Other is unknown"],
    ["times.ir --target wasm32-wasi", 0, "stackify"],
    ["half.pas --pass lower-sets", 2, "convert-to-ssa, inline"],
    ["half.pas --routine Whole", 2, "no routine"],
    ["times.ir shift.ir --pass inline", 2, "two files"],
    ["half.pas half.pas", 2, "cannot be compared"],
    ["missing.pas", 2, "no file"],
  ])("%s exits %i", (words, expected, message) => {
    const { status, stdout, stderr } = nanopas(`prove ${words}`);
    expect([status, expected === 2 ? stderr : stdout]).toEqual([expected, expect.stringContaining(message)]);
  });

  test("a snapshot is proved from where it stands, and a plug-in's chatter stays out of the result", () => {
    save("half.json", nanopas("show half.pas --after promote-in-loops --json --target x86_64-linux").stdout);
    const { stdout, stderr } = nanopas("prove half.json --plugin chatty.mjs --json");
    expect(stderr).toBe("chatter\n");
    expect(JSON.parse(stdout).passes.slice(0, 2)).toMatchObject([{ name: "hoist-invariants" }, { name: "chatty" }]);
  });

  test("fuzz --prove counts proofs on worker threads", () => {
    const { ok, proofs } = JSON.parse(nanopas("fuzz --prove --seed 3 --runs 2 --jobs 2 -O0 --json").stdout);
    expect(proofs.proved).toBeGreaterThan(10);
    expect(ok).toBe(proofs.unknown * 99 <= proofs.proved);
  });

  test("fuzz --prove blames, shrinks and saves what no run shows", () => {
    mkdirSync(join(cwd, "corpus"));
    save("corpus/half.pas", `var unused: Byte;\n${read("half.pas")}`);
    save("corpus/half.out", "0\n");
    const flags = "--corpus corpus --runs 0 --mutant multiplier-one-too-large --json";
    expect(nanopas(`fuzz ${flags}`).status).toBe(0);
    const { status, stdout } = nanopas(`fuzz --prove --save found ${flags}`);
    const { blamed, program, evidence, saved, replay } = JSON.parse(stdout);
    expect([status, blamed, evidence]).toEqual([1, "expand-divisions", expect.stringMatching(/^refuted: .*Half/)]);
    expect(program).not.toContain("unused");
    expect(read(saved)).toBe(program);
    expect(replay).toMatch(/^nanopas prove /);
    expect(nanopas(replay.replace("nanopas ", "")).status).toBe(1);
  });
});
