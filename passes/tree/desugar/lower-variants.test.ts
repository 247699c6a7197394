import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const rewritten = (body: string) =>
  bodyRewritten(
    "lower-variants",
    `procedure P(var v, w: Variant; n: LongInt; d: Double; b: Boolean); begin ${body} end;`,
  );

test("a conversion names the type that is held", () => {
  expect(rewritten("v := n; w := b; d := v")).toMatchInlineSnapshot();
});

test("an operator is passed by its number in TVarOp", () => {
  expect(rewritten("b := -v * w < v")).toMatchInlineSnapshot();
});
