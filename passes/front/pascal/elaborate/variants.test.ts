import { expect, test } from "vitest";
import { refusal } from "../../../../properties/testing/pascal.ts";

const declared = "var v: Variant; o: OleVariant; p: ^Byte; r: record end;";
const overloads = (one: string, other: string) =>
  `procedure Q(x: ${one}); begin end; procedure Q(x: ${other}); begin end; ${declared} begin Q(v) end.`;

test.each([
  [`${declared} begin v := r end.`, "type-mismatch"],
  [`${declared} begin p := v end.`, "type-mismatch"],
  [`${declared} begin Inc(v) end.`, "type-mismatch"],
  [`${declared} begin WriteLn(v:4:1) end.`, "type-mismatch"],
  [`${declared} begin v[1.5] := 0 end.`, "type-mismatch"],
  [`${declared} begin v.Quit end.`, "unsupported"],
  [`${declared} procedure Q(var x: Variant); begin end; begin Q(o) end.`, "type-mismatch"],
  ["procedure Q(const x: Variant); begin x[0] := 1 end; begin end.", "not-a-variable"],
  ["{$mode objfpc} procedure Q(x: Variant = 1); begin end; begin end.", "invalid-default"],
  ["const c: Variant = 1; begin end.", "not-constant"],
  [`${declared} begin with v do end.`, "type-mismatch"],
  ["uses Variants; type T = TCustomVariantType; begin end.", "unsupported"],
  ["uses Variants; begin VariantOfBits(0, 0) end.", "unknown-identifier"],
  [overloads("Word", "ShortInt"), "ambiguous-call"],
  [overloads("Boolean", "Double"), "ambiguous-call"],
  [overloads("Int64", "Char"), "ambiguous-call"],
])("%s is refused as %s", (source, code) => {
  expect(refusal(source)).toContain(`error[${code}]`);
});
