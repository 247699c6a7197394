import { expect, test } from "vitest";
import { show } from "../../../../tools/index.ts";
import { stageFromText } from "../../../graph/testing/text.ts";

/** The instructions between loading `a` and `b` and storing `r`, but for copies. */
function selected(type, lines) {
  const text = `routine F(p: i64, i: i64)\nb0:\na: ${type} := ${type}[p]\nb: ${type} := ${type}[p + 16]
    ${lines.join("\n")}\n${type}[p] := r\nreturn`;
  const listing = show(
    stageFromText(text, undefined, { target: "x86_64-linux", level: 0 }).after("select-instructions"),
    "F",
  );
  return [...listing.matchAll(/^ {4}(\w+) /gm)]
    .map(([, mnemonic]) => mnemonic)
    .filter((each) => !/^(mov[au]ps|receive)/.test(each));
}

test.each([
  ["i8x16", ["r: i8x16 := a umin b"], "pminub"],
  ["i16x8", ["r: i16x8 := a smax b"], "pmaxsw"],
  ["i32x4", ["r: i32x4 := a smin b"], "pcmpgtd pand pandn por"],
  ["i32x4", ["k: i32x4 := splat 5", "r: i32x4 := a + k"], "paddd"],
  ["i32x4", ["k: i32x4 := splat 5", "r: i32x4 := a >u k"], "pxor pcmpgtd"],
  ["i32x4", ["k: i32x4 := splat 5", "r: i32x4 := k * a"], "pshufd pmuludq pmuludq pshufd pshufd punpckldq"],
  ["i16x8", ["m: i16x8 := a <= b", "r: i16x8 := select(m, a, b)"], "pcmpgtw pand pandn por"],
  ["i16x8", ["z: i16x8 := splat 0", "m: i16x8 := a = b", "r: i16x8 := select(m, a, z)"], "pcmpeqw pand"],
  [
    "i16x8",
    ["z: i16x8 := splat 0", "o: i16x8 := splat -1", "m: i16x8 := a = b", "r: i16x8 := select(m, o, z)"],
    "pcmpeqw",
  ],
])("%s: %j is %s", (type, lines, mnemonics) => {
  expect(selected(type, lines).join(" ")).toBe(mnemonics);
});
