import { describe, expect, test } from "vitest";
import { Typed } from "../../../languages/generated/Typed.ts";
import { edited } from "../../../properties/testing/pascal.ts";
import {
  definePlugin,
  evaluate,
  openText,
  type Plugin,
  passes,
  transform,
  verify,
  withPlugins,
} from "../../../tools/index.ts";

const source = "var i, n: LongInt; begin n := 0; for i := 1 to 3 do n := n + i; WriteLn(n, ' ', 123456) end.";
const open = (plugin: Plugin, seconds?: number) => openText(source, { changes: [withPlugins([plugin], seconds)] });

function verdictOn(plugin: Plugin, seconds?: number) {
  const report = verify(open(plugin, seconds));
  expect(report.blamed).toBe(plugin.name);
  return report.passes.find(({ name }) => name === plugin.name);
}

/** Changes 123456 wherever it is: in a token, a node, or machine code. */
const changeConstant: Plugin["run"] = (program) =>
  edited(program, (node) => {
    if (node.value === 123456) return { ...node, value: 123457 };
    const field = ["bytes", "image"].find((name) => typeof node[name] === "string");
    const [inX86, inWasm] = [(low) => `${low}\xe2\x01\x00`, (low) => `${low}\xc4\x07`];
    const changed = field && node[field].replace(inX86("\x40"), inX86("\x41")).replace(inWasm("\xc0"), inWasm("\xc1"));
    return field && { ...node, [field]: changed };
  });

const names = passes().map(({ name }) => name);

test.each(names.slice(names.indexOf("elaborate")))("a plug-in that changes a constant after %s is blamed", (after) => {
  expect(verdictOn({ name: "off-by-one", after, run: changeConstant })).toMatchObject({
    status: "differs",
    detail: expect.stringContaining("123457"),
  });
});

test("a harmless plug-in is listed, and agrees", () => {
  const plugin: Plugin = { name: "nothing", after: "inline", run: (program) => program };
  const listed = passes({ changes: [withPlugins([plugin])] });
  expect(listed[names.indexOf("inline") + 1]).toMatchObject({ name: "nothing", from: "Inlined", to: "Inlined" });
  expect(verify(open(plugin)).passes.find(({ name }) => name === "nothing")?.status).toBe("agrees");
});

test("a typed plug-in changes what is built", () => {
  const doubling = definePlugin(Typed, {
    name: "double",
    after: "elaborate",
    run: (program) =>
      transform(Typed, program, (node) => (node.kind === "Int" && node.value === 3 ? { ...node, value: 4 } : node)),
  });
  expect(evaluate(open(doubling).after("leave-ssa")).stdout).toBe("10 123456\n");
});

describe("a faulty plug-in is reported by name", () => {
  const plugin = (run: Plugin["run"], more = {}): Plugin => ({ name: "mine", after: "lower-for", run, ...more });

  test("when it throws", () => {
    const throwing = plugin(() => {
      throw new Error("oops");
    });
    expect(verdictOn(throwing)?.detail).toMatch(
      /^the plug-in mine failed: passes\/driver\/plugins\/plugins.test.ts:\d+:\d+: oops$/,
    );
    expect(() => open(throwing).image()).toThrow(/the plug-in mine failed: .*oops/);
  });

  test("when it loops", () => {
    const looping = plugin(() => {
      for (;;);
    });
    expect(verdictOn(looping, 0.2)?.detail).toMatch(/plug-in mine failed: .*timed out/);
  });

  test("when it returns no program", () => {
    expect(verdictOn(plugin(() => undefined as never))?.detail).toMatch(
      /must return the program, but it returned nothing/,
    );
    expect(verdictOn(plugin(() => 7 as never))?.detail).toMatch(/not a program in ForFree/);
  });

  test("when it breaks its own invariant or language", () => {
    const invariants = [{ name: "never", check: () => "it is so" }];
    expect(verdictOn(plugin((p) => p, { invariants }))).toMatchObject({ invariant: "never", detail: "it is so" });
    expect(verdictOn(plugin((p) => p, { to: { name: "RepeatFree", remove: ["Repeat"] } }))?.invariant).toBe(
      "fits-RepeatFree",
    );
  });

  test.each(["lower-for", "narrow-arithmetic", "propagate-constants"])("when it replaces %s by nothing", (replace) => {
    expect(verdictOn({ name: "idle", replace, run: (program) => program })?.status).toBe("invalid");
  });
});

test("a plug-in and its invariants are told the options and the target, and cannot change them", () => {
  const seen = [];
  const note = (_, context) => {
    seen.push([context.target, context.options.level, context.pointerSize]);
    context.options.level = 0;
  };
  const run = (program, context) => note(program, context) ?? program;
  const plugin: Plugin = { name: "mine", after: "leave-ssa", run, invariants: [{ name: "notes", check: note }] };
  const start = openText(source, { level: 1, target: "wasm32-wasi", changes: [withPlugins([plugin])] });
  verify(start.after("leave-ssa"));
  expect(seen).toEqual([0, 1].map(() => ["wasm32-wasi", 1, 4]));
});
