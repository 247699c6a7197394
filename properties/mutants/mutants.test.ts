/** Every mutant that is left to `fuzz` is caught on a random program, and its own pass gets the blame. */
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { canExecute, hostTarget } from "../../tools/host/execute.ts";
import { harnessFor } from "../../tools/host/harness.ts";
import { evaluate, generate, openText, passes, verify, WrongCall } from "../../tools/index.ts";
import { trial } from "../fuzz/trial.ts";
import { shareOf } from "../testing/effort.ts";
import { isAtFault } from "../verify/conclusion.ts";
import { faultAtStep } from "../verify/verify.ts";
import { mutants, withMutant } from "./index.ts";

const harness = { ...harnessFor({ fuel: 20_000_000 }), graceMilliseconds: 2000 };
const mostPrograms = 100;

/** Most programs give a mutant nothing to change, and those need not be run. */
function mayDiffer(sound: Compilation, planted: Compilation, step: number) {
  if (planted.plan.runtime !== sound.plan.runtime) return true;
  const before = sound.advanceTo(step);
  return !isDeepStrictEqual(before.next().program, new Compilation(planted.plan, before.program, step).next().program);
}

/** The verdict on the first program that shows the fault, among those aimed at its pass. */
function firstCatch({ name, pass }, target) {
  for (let seed = 1; seed <= mostPrograms; seed++) {
    const program = generate(seed, { pass }, { target });
    const planted = openText(program, { target, changes: [withMutant(name)] });
    const step = planted.stepsThrough(pass) - 1;
    if (mayDiffer(openText(program, { target }), planted, step) && faultAtStep(planted, harness, step))
      return trial(planted, harness).verdict;
  }
  return undefined;
}

const runnable = mutants.filter(
  ({ pass, caughtBy }) => caughtBy === "fuzz" && (pass !== "link-elf" || canExecute("x86_64-linux")),
);

test.each(shareOf(runnable, 10))("$name is caught, and $pass is blamed", (mutant) => {
  const verdict = firstCatch(mutant, mutant.target ?? hostTarget);
  expect(verdict).toMatchObject({ name: mutant.pass });
  expect(isAtFault(verdict)).toBe(true);
  if (mutant.summary.includes("hangs")) expect(verdict.status).toBe("diverges");
  // A crash or a malformed program would be caught too, but would show nothing about the checks.
  if (verdict.status === "invalid") expect(verdict.invariant ?? "fits-schema").not.toBe("fits-schema");
});

test.each(targets)("each pass after elaborate for %s has a mutant, and they are listed in its order", (target) => {
  const route = passes({ target }).map(({ name }) => name);
  const mutated = mutants.filter((mutant) => (mutant.target ?? target) === target).map(({ pass }) => pass);
  expect([...new Set(mutated)]).toEqual(route.slice(route.indexOf("elaborate") + 1));
});

test("names are distinct", () => {
  expect(new Set(mutants.map(({ name }) => name)).size).toBe(mutants.length);
});

test("a mutant that cannot take effect is a wrong call", () => {
  expect(() => withMutant("none")).toThrow(WrongCall);
  expect(() => passes({ level: 0, changes: [withMutant("select-arms-swapped")] })).toThrow(/try -O2/);
  expect(() => passes({ target: "x86_64-linux", changes: [withMutant("loop-as-block")] })).toThrow(/wasm32-wasi/);
});

describe.each(targets.filter(canExecute))("for %s", (target) => {
  const planted = (name: string, source: string) => openText(source, { target, changes: [withMutant(name)] });
  const printed = (start: Compilation) => evaluate(start.advanceTo(start.plan.steps.length)).stdout;

  test("byref-extra-load hands the callee a string's characters", () => {
    const source = `var s: AnsiString;
      procedure Peek(var x); begin Write(Char(x)) end;
      procedure Forward(var t: AnsiString); begin Peek(t) end;
      begin s := 'A'; Forward(s) end.`;
    expect(printed(planted("byref-extra-load", source))).toBe("A");
    expect(verify(planted("byref-extra-load", source)).blamed).toBe("pass-by-address");
  });

  test("a fault in the runtime reaches the executable, and no other compilation", () => {
    const source = "var w: UnicodeString; begin w := #$0100; Write(StringIsAscii(w)) end.";
    expect(printed(planted("ascii-by-byte-or", source))).toBe("TRUE");
    expect(printed(openText(source, { target }))).toBe("FALSE");
  });
});
