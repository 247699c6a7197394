import { describe, expect, test } from "vitest";
import { positionOf } from "../../../languages/kit/sources.ts";
import { Dice } from "../../../properties/generator/dice.ts";
import { after } from "../../../properties/testing/pascal.ts";
import {
  build,
  evaluate,
  irOf,
  openIr,
  openSnapshot,
  Refusal,
  show,
  snapshotOf,
  verify,
} from "../../../tools/index.ts";

const open = (text: string) => openIr(text, { target: "x86_64-linux" }, "a.ir");

/** The first line of the diagnostic. */
function refusal(text: string) {
  try {
    open(text);
  } catch (error) {
    if (error instanceof Refusal) return error.message.split("\n")[0];
    throw error;
  }
  return "accepted";
}

const scale = "routine Scale(x: i32): i32\nb0:\n  %1: i32 := x * 8\n  return %1\n";
const main = `routine program.main()
b0:
  n: i32 := call Scale(5)
  wide: i64 := sext32 n
  call System.WriteSigned(@System.Output, wide, -32767)
  call System.WriteEnd(@System.Output, 1)
  return
`;

describe("routines alone", () => {
  test("stand after convert-to-ssa, and their spans are places in the file", () => {
    const { pass, program, plan } = open(scale);
    expect(pass?.name).toBe("convert-to-ssa");
    const { span } = program.definitions[0].blocks[0].body.at(-1);
    expect(positionOf(plan.setting.sources, span)).toMatchObject({ file: { path: "a.ir" }, line: 3, column: 3 });
  });

  test("read the same as an editor may have saved them", () => {
    const saved = `\ufeff; é\n\n${scale}// done`.replaceAll("  ", "\t").replace(":\n", ": # entry\n\n");
    expect(show(open(saved.replaceAll("\n", "\r\n")))).toBe(scale);
  });

  test("may have their blocks in any order, under any labels", () => {
    const text = "routine F()\nb7: goto b30\nb30: return\nb0: goto b7\nroutine G()\nstart: goto end\nend: return";
    expect(show(open(text)).replace(/\s+/g, " ")).toBe(
      "routine F() b0: goto b1 b1: goto b2 b2: return routine G() b0: goto b1 b1: return ",
    );
  });

  test("need no table as long as a register's number", () => {
    const { program } = open(scale.replaceAll("%1", "%4000000000"));
    expect(program.definitions[0].registerTypes).toHaveLength(3);
  });

  test("run once they have a main routine, and not before", () => {
    expect(evaluate(open(scale + main)).stdout).toBe("40\n");
    expect(() => evaluate(open(scale))).toThrow("error[symbols-defined]: nothing defines program.main");
    expect(() => build(open(main))).toThrow(/^a.ir:3:3: .*nothing defines Scale/);
    expect(() => verify(open(main))).toThrow(Refusal);
  });

  test("stay routines alone when they are stored", () => {
    const stage = open(main).after("select-instructions");
    for (const reopened of [open(irOf(stage)), openSnapshot(JSON.stringify(snapshotOf(stage)))])
      expect(snapshotOf(reopened)).toEqual(snapshotOf(stage));
  });

  test("may name their stage and target", () => {
    const stage = openIr("after leave-ssa\ntarget wasm32-wasi\nroutine F(p: i32): i32\nb0:\np := i32[p]\nreturn p");
    expect([stage.language.name, stage.plan.setting.options.target]).toEqual(["PhiFree", "wasm32-wasi"]);
  });
});

test.each([
  ["x * 8", "x \x1b[0m* 8", "3:16: error[syntax]: this is a terminal's colour code; save the text without colours"],
  ["x * 8", "x\u00a0^ 8", "3:16: error[syntax]: expected an operator, or the end of the line, but found `^`"],
  ["x * 8", "x ^ 8", "3:16: error[syntax]: expected an operator, or the end of the line, but found `^`"],
  ["x * 8", "y * 8", "3:14: error[unknown-name]: there is no register y"],
  ["x * 8", "x * 4294967296", "3:18: error[type-mismatch]: 4294967296 is not an i32"],
  ["x * 8", "x", "3:3: error[fits-schema]: Ssa has no Copy"],
  ["x * 8", "%1 * 8", "3:3: error[single-assignment]"],
  ["%1: i32", "%1: i64", "3:3: error[graph-well-typed]"],
  ["%1: i32", "%1: int", "3:7: error[syntax]: expected a type"],
  ["return %1", "goto b9", "4:8: error[unknown-name]: there is no block b9"],
  ["return %1", "goto b0", "4:3: error[graph-well-formed]"],
  ["return %1", "", "2:1: error[syntax]: b0 must end with"],
  ["return %1", "return %1\nb0: return 0", "5:1: error[duplicate-name]"],
  ["routine", "format 99\nroutine", "1:8: error[syntax]: this nanopas reads text from format 3"],
  ["routine", "language Llvm\nroutine", "1:10: error[syntax]: there is no language named Llvm"],
  ["routine", "language Typed\nroutine", "2:1: error[syntax]: expected a program in Typed"],
  ["routine", "option level 7\nroutine", "1:14: error[syntax]: the option level: must be one of 0, 1, 2"],
  [scale, "", "1:1: error[syntax]: expected `routine` or `data`"],
])("%j as %j is refused at its place", (right, wrong, expected) => {
  expect(refusal(scale.replace(right, wrong))).toContain(`a.ir:${expected}`);
});

describe("a text that carries its Pascal source", () => {
  const source = "var total: Int64;\nbegin total := 123456; WriteLn(total) end.";

  test.each(["elaborate", "convert-to-ssa", "allocate-registers"])("runs as it is edited, after %s", (pass) => {
    const [code, sources] = irOf(after(pass, source)).split(/(?=^source)/m);
    expect(evaluate(open(code.replaceAll("123456", "654321") + sources)).stdout).toBe("654321\n");
  });

  test.each([
    ["elaborate", "value: 123456", "value: 123456 7", "syntax"],
    ["elaborate", "value: 123456", "value: true", "fits-schema"],
    ["elaborate", "value: 123456", "worth: 123456", "fits-schema"],
    ["elaborate", "123456, type: types.Int64", "123456, type: types.Int65", "unknown-name"],
    ["elaborate", "123456, type: types.Int64", "123456, type: types.Byte", "well-typed"],
    ["convert-to-ssa", ":= 123456", ":= 1.5:f64", "graph-well-typed"],
    ["convert-to-ssa", "123456 !2:", "123456 !77:", "syntax"],
  ])("after %s, %j as %j is refused at its line of the text", (pass, right, wrong, code) => {
    const text = irOf(after(pass, source));
    const line = text.slice(0, text.indexOf(right)).split("\n").length;
    expect(refusal(text.replace(right, wrong))).toMatch(new RegExp(`^a.ir:${line}:\\d+: error\\[[a-z-]*${code}\\]`));
  });

  test.each(["elaborate", "convert-to-ssa", "encode"])("after %s, no damage gives more than a diagnostic", (pass) => {
    const [words, dice] = [irOf(after(pass, source)).split(/\b/), new Dice(1)];
    const odd = ["", "-1", "99999999999999999999", '"', "(", "]", "\n", "null", "__proto__", "\0"];
    const results = Array.from({ length: 150 }, () => {
      const other = dice.pick(dice.percent(50) ? odd : words);
      return refusal(words.with(dice.between(0, words.length - 1), other).join(""));
    });
    expect(results.filter((result) => !/^(accepted$|a\.ir:\d+:\d+: error)/.test(result))).toEqual([]);
    expect(results.filter((result) => result !== "accepted").length).toBeGreaterThan(50);
  });
});
