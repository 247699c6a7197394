/** Plug-ins that `--optimise` names. */
import { expect, test } from "vitest";
import { openSnapshot, openText, type Plugin, passes, snapshotOf, verify, withPlugins } from "../../../tools/index.ts";

const source = "begin WriteLn(ParamCount + 1) end.";
const idle = (more = {}): Plugin => ({ name: "mine", run: (program) => program, ...more });
const settings = (list: string, ...plugins: Plugin[]) => ({
  optimise: list.split(","),
  changes: [withPlugins(plugins)],
});

function optimisersOf(list: string, ...plugins: Plugin[]) {
  const names = passes(settings(list, ...plugins)).map(({ name }) => name);
  return names.slice(names.indexOf("convert-to-ssa") + 1, names.indexOf("leave-ssa")).join();
}

test.each([{}, { after: "convert-to-ssa" }, { after: "inline" }, { after: "tidy-blocks" }, { replace: "inline" }])(
  "one with %j runs where it is named, and nowhere else",
  (position) => {
    for (const list of ["mine", "mine,inline,mine,mine,number-values"])
      expect(optimisersOf(list, idle(position))).toBe(list);
  },
);

test("one that is not named keeps its place", () => {
  expect(optimisersOf("inline,tidy-blocks", idle({ after: "inline" }))).toBe("inline,mine,tidy-blocks");
});

test.each([
  ["mine", { after: "elaborate" }, "it comes after elaborate"],
  ["mine", { after: "leave-ssa" }, "it comes after leave-ssa"],
  ["mine", { replace: "convert-to-ssa" }, "it replaces convert-to-ssa"],
  ["inline", {}, "or be named in --optimise"],
  ["mine,yours", {}, "no optimiser named yours"],
])("--optimise %s with %j is a wrong call", (list, position, message) => {
  expect(() => optimisersOf(list, idle(position))).toThrow(message);
});

test("a replacement that is named must still meet the guarantee", () => {
  const start = openText(
    "var n: LongInt; begin n := 3; Write(ParamCount div 10) end.",
    settings("mine", idle({ replace: "expand-divisions" })),
  );
  expect(verify(start.after("build-cfg")).passes.find(({ name }) => name === "mine")?.invariant).toBe(
    "no-constant-divisor",
  );
});

test("a snapshot is past only the runs that it has had, and needs no plug-in that it is past", () => {
  const given = settings("inline,mine,mine,tidy-blocks,mine", idle());
  const stored = (pass: string) => JSON.stringify(snapshotOf(openText(source, given).after(pass)));
  const ahead = (pass: string, changes = given.changes) =>
    openSnapshot(stored(pass), { changes }).stepsAhead.map(({ pass }) => pass.name);
  expect(ahead("mine").slice(0, 4)).toEqual(["mine", "tidy-blocks", "mine", "leave-ssa"]);
  expect(ahead("mine#3", [])[0]).toBe("leave-ssa");
  expect(() => ahead("mine#2", [])).toThrow("no optimiser named mine");
});
