import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a divisor is guarded", () => {
  const source = "procedure P(a, b: LongInt; var r: Int64); begin r := a div b end;";
  expect(bodyRewritten("insert-checks", source)).toMatchInlineSnapshot(`
    "
      r := checked(Int64(a) div Int64(b));
    =>
      r := Int64(a) div (if Int64(b) <> 0 then Int64(b) else Fail(200));
    "
  `);
});

test("an index is guarded unless its type keeps it in bounds", () => {
  const source = "{$R+} var v: array[0..255] of Byte; procedure P(i: Int64; b: Byte); begin v[i] := v[b] end;";
  expect(bodyRewritten("insert-checks", source)).toMatchInlineSnapshot(`
    "
      checked(v[i]) := checked(v[Int64(b)]);
    =>
      v[if QWord(i) <= 255 then i else Fail(201)] := v[Int64(b)];
    "
  `);
});
