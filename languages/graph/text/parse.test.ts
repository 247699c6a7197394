import { expect, test } from "vitest";
import { stageFromText } from "../../../passes/graph/testing/text.ts";
import { show } from "../../../tools/api/show.ts";
import { forEachNode } from "../../generated/AnyGraph.ts";
import { Cfg } from "../../generated/Cfg.ts";
import { formsOf } from "../../kit/define.ts";
import { family } from "../grammar.ts";

const everything = `data table: 24 bytes, align 8
  +0: 01 ff
  +2: 'it''s; here'
  +16: @F(LongInt,array of Byte) + 4

routine F(LongInt,array of Byte)(bits: i32, u: i64, "a b": f64): i32 noinline
  slot buffer: 16 bytes, align 8
b0:
  %3: i64 := slot buffer
  %4: i64 := thread block
  u8[%3 - 1] := 255
  %5: i32 := i16[@table + 2]
  %6: i64 := bits "a b"
  neg: i32 := bits - -1
  and: i32 := neg -1
  %9: i32 := neg and and
  %10: i32 := 5 <u u
  %11: i32 := if u < 9223372036854775807 then 1 else %10
  %12: f80 := 0.1
  %13: f80 := 0.1:f64
  %14: f32 := -0.0
  %15: f64 := NaN
  call "operator +"(@table, 3)
  %16: i32 := call [u](%5)
  switch bits goto b1, b2, b1
b1:
  i: i32 := phi(b0: 0, b1: i.1)
  i.1: i32 := i + 1
  if i.1 >=u %9 goto b2 else b1
b2:
  %17: i32 := call F(LongInt,array of Byte)(1, 2, %15)
  return %17
b3:
  unreachable

routine Lanes(p: i64, lane: i32): i32
b0:
  splat: i32x4 := splat lane
  steps: i32x4 := steps -3
  %4: i32x4 := i32x4[p + 16]
  smin: i32x4 := splat smin steps
  %6: i32x4 := smin sar 31
  %7: i32x4 := %4 <u %6
  %8: f32x4 := singles %7
  %9: f32x4 := neg %8
  %10: f32x4 := select(%7, %8, %9)
  %11: f64x2 := widen promote high %10
  %12: f32x4 := narrow(%11, %11)
  %13: i8x16 := reinterpret %12
  i8x16[p - 1] := %13
  %14: i32 := lane 15 of %13
  %15: i32 := signbits %13
  %16: i64x2 := splat 7
  return %15
`;

test("a listing reads back as itself", () => {
  expect(show(stageFromText(everything))).toBe(everything);
});

test("every form can be read", () => {
  const copying = "routine F(a: i32)\nb0:\n  a := copy 1\n  goto b1\nb1:\n  return";
  const read = new Set<string>();
  for (const { program } of [stageFromText(everything), stageFromText(copying, Cfg)])
    forEachNode(program, ({ kind }) => read.add(kind));
  expect(read).toEqual(new Set(family.flatMap((grammar) => [...formsOf(grammar).keys()])));
});

test.each([
  ["x: i8x16 := b * b", "cannot take (i8x16, i8x16) and give i8x16"],
  ["x: i64x2 := q sar 1", "cannot take (i64x2) and give i64x2"],
  ["x: i64x2 := q shl 64", "cannot be shifted by 64"],
  ["x: i64x2 := q = q", "cannot take (i64x2, i64x2)"],
  ["x: i64x2 := r <u r", "cannot take (f64x2, f64x2)"],
  ["x: f64x2 := r and r", "cannot take (f64x2, f64x2)"],
  ["x: f64x2 := select(r, r, r)", "cannot take (f64x2, f64x2, f64x2)"],
  ["x: f64x2 := steps 1", "cannot take () and give f64x2"],
  ["x: i64 := lane 2 of q", "has no lane 2"],
  ["x: i32x4 := widen zext low b", "cannot take (i8x16) and give i32x4"],
  ["x: i8x16 := narrow(q, q)", "cannot take (i64x2, i64x2) and give i8x16"],
  ["x: i8x16 := if 1 < 2 then b else b", "this Select cannot"],
  ["call G(b)", "this Call cannot"],
  ["x: i8x16 := call G()", "this Call cannot"],
  ["x: i8x16 := b + 1", "`splat` makes one"],
  ["x: i8x16 := b sdiv b", "an i8x16 has no sdiv"],
  ["x: i32 := splat 1", "a vector is needed"],
  ["x: i32 := 1 smin 2", "an i32 has no smin"],
])("%s is refused", (line, message) => {
  const start = "routine F()\nb0:\nb: i8x16 := steps 1\nq: i64x2 := steps 1\nr: f64x2 := splat 1.0";
  expect(() => stageFromText(`${start}\n${line}\nreturn`)).toThrow(message);
});

test("no parameter is a vector", () => {
  expect(() => stageFromText("routine F(v: i8x16)\nb0: return")).toThrow("a parameter is a vector");
});

test("a short text cannot ask for much memory", () => {
  const routines = Array.from({ length: 200 }, (_, n) => `routine F${n}(%9000: i32)\nb0: return`);
  const { definitions } = stageFromText(routines.join("\n")).program;
  expect([definitions[0], definitions[199]].map(({ registerTypes }) => registerTypes.length)).toEqual([9001, 1]);
  const sparse = "data d: 9000000 bytes, align 1\n+900000: 01\n+1800000: 01";
  expect(() => stageFromText(sparse)).toThrow(/^test.ir:3:1: .* at most 1048576 zeros/);
});

test("only Cfg may read a register that nothing sets, which takes its type from that use", () => {
  const unset = "routine F(): i64\nb0:\n  return Result\n";
  expect(show(stageFromText(unset, Cfg))).toBe(unset);
  expect(() => stageFromText(unset)).toThrow("there is no register Result");
});
