/** What is shared between stages must never hide a change. */
import { expect, test } from "vitest";
import { languageBreach } from "../../passes/driver/checking.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { harnessFor } from "../../tools/host/harness.ts";
import { openText } from "../../tools/index.ts";
import { after } from "../testing/pascal.ts";
import { evaluate } from "./evaluate.ts";
import { verdicts } from "./verify.ts";

test("a stage is run again if only the runtime has changed, and not if nothing has", () => {
  const reused = new Map();
  let last = {};
  const observe = ({ pass }, outcome) => {
    reused.set(pass.name, outcome === last);
    last = outcome;
  };
  for (const { name } of verdicts(openText("begin WriteLn(ParamCount) end."), harnessFor(), observe))
    if (name === "mask-remainders") break;
  // The program has no loop, but writing a number takes one.
  expect(reused.get("lower-loops")).toBe(false);
  expect(reused.get("mask-remainders")).toBe(true);
});

const calling = (type: string) => `procedure P(x: ${type}); begin Write(x > 0) end; begin P(ParamCount) end.`;

const withCallee = ({ plan, program, done }: Compilation, change) =>
  new Compilation(
    plan,
    { ...program, definitions: program.definitions.flatMap((each) => (each.name === "P" ? change : each)) },
    done,
  );

test.each(["elaborate", "convert-to-ssa"])("after %s, a caller is checked again when its callee changes", (pass) => {
  const stage = after(pass, calling("LongInt"));
  const other = after(pass, calling("Double")).program.definitions.find(({ name }) => name === "P");
  expect(languageBreach(stage)).toBeUndefined();
  expect(languageBreach(withCallee(stage, other))?.invariant).toContain("well-typed");
  expect(languageBreach(withCallee(stage, []))?.message).toContain("nothing defines");
});

test("a routine is prepared again when another takes its name", () => {
  const harness = harnessFor();
  for (const pass of ["elaborate", "convert-to-ssa", "select-instructions"]) {
    const printed = [1, 2].map((number) => evaluate(after(pass, `begin Write(${number}) end.`), harness).stdout);
    expect(printed).toEqual(["1", "2"]);
  }
});
