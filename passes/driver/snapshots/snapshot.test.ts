import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { shareOf } from "../../../properties/testing/effort.ts";
import { after, edited } from "../../../properties/testing/pascal.ts";
import {
  build,
  evaluate,
  grammarNamed,
  openSnapshot,
  openText,
  schemaOf,
  snapshotOf,
  withPlugins,
} from "../../../tools/index.ts";

const source = `{$mode objfpc}{$H+}
threadvar t: Int64;
var s: string; x: Double;
begin t := High(Int64); x := -0.0; s := 'caf'#233; WriteLn(123456, ' ', t, ' ', Length(s), x:5:1) end.`;

const start = openText(source, { target: "x86_64-linux" });
const executable = build(start);
const printed = evaluate(after("elaborate", source)).stdout;
const passes = start.plan.steps.map(({ pass }) => pass.name);
const json = (pass: string) => JSON.stringify(snapshotOf(after(pass, source)));

describe.each(shareOf(passes, 3))("a snapshot after %s", (pass) => {
  test("is exactly the program, fits its schema, and builds the same bytes", () => {
    const [stage, reopened] = [after(pass, source), openSnapshot(json(pass))];
    expect(reopened.program).toEqual(stage.program);
    const fits = new Ajv({ discriminator: true, strict: false }).compile(schemaOf(grammarNamed(stage.language.name)));
    expect([fits(stage.program), fits({ ...stage.program, extra: 1 })]).toEqual([true, false]);
    expect(build(reopened)).toEqual(executable);
  });

  const isRunnable = passes.indexOf(pass) >= passes.indexOf("elaborate") && pass !== passes.at(-1);
  test.runIf(isRunnable)("runs, and shows an edited constant", () => {
    expect(evaluate(openSnapshot(json(pass))).stdout).toBe(printed);
    // 123456 and 654321, as a number or, in machine code, as bytes.
    const changed = edited(JSON.parse(json(pass)), (node) => {
      if (node.value === 123456) return { ...node, value: 654321 };
      return node.kind === "Code"
        ? { ...node, bytes: node.bytes.replace("\x40\xe2\x01\x00", "\xf1\xfb\x09\x00") }
        : undefined;
    });
    expect(evaluate(openSnapshot(JSON.stringify(changed))).stdout).toBe(printed.replace("123456", "654321"));
  });
});

describe("a damaged snapshot is refused", () => {
  const damaged = (change: Parameters<typeof edited>[1]) =>
    JSON.stringify(edited(JSON.parse(json("lower-for")), change));
  const literal = (change: object) => damaged((node) => (node.value === 123456 ? { ...node, ...change } : undefined));

  test.each([
    [
      "a field of the wrong type",
      literal({ value: true }),
      /\/program\/definitions\/\d+\/body\/.*\/value: must be integer/,
    ],
    [
      "a form of another language",
      literal({ kind: "TlsBase" }),
      /\/program\/definitions\/.*: the form TlsBase is not allowed here/,
    ],
    [
      "a type that is not in the table",
      literal({ type: 999 }),
      /\/program\/definitions\/.*\/type: there is no type 999/,
    ],
    ["a newer format", json("lower-for").replace(/"format":\d+/, '"format":99'), /format 99 is newer/],
    ["an unknown language", json("lower-for").replace('"ForFree"', '"Klingon"'), /no language named Klingon/],
    ["a cut-off file", json("lower-for").slice(0, 100), /not JSON/],
    ["other JSON", "[1, 2]", /must be object/],
  ])("%s", (_, text, message) => expect(() => openSnapshot(text)).toThrow(message));
});

test("a snapshot of optimised code can go on at -O0", () => {
  const stage = openSnapshot(json("number-values"), { level: 0 }).after("leave-ssa");
  expect(evaluate(stage).stdout).toBe(printed);
});

describe("a snapshot goes through no pass twice", () => {
  const adding = (name: string, amount: number) => ({
    name,
    after: "lower-for",
    run: (program) =>
      edited(program, (node) =>
        node.value >= 500 && node.value < 600 ? { ...node, value: node.value + amount } : undefined,
      ),
  });
  const [one, ten] = [adding("one", 1), adding("ten", 10)];
  const using = (...plugins) => ({ changes: [withPlugins(plugins)] });

  test.each([
    ["lower-for", [one, ten], "511\n"],
    ["one", [one, ten], "511\n"],
    ["one", [ten, one], "511\n"],
    ["one", [], "501\n"],
    ["ten", [one, ten], "511\n"],
  ])("when it is taken after %s", (pass, plugins, output) => {
    const taken = snapshotOf(openText("begin WriteLn(500) end.", using(one, ten)).after(pass));
    expect(evaluate(openSnapshot(JSON.stringify(taken), using(...plugins)).after("lower-loops")).stdout).toBe(output);
  });

  test("when an optimiser is repeated", () => {
    const taken = after("inline#2", source, { optimise: ["inline", "number-values", "inline"] });
    expect(openSnapshot(JSON.stringify(snapshotOf(taken))).done).toBe(taken.done);
  });
});
