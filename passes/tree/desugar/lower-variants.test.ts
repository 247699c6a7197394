import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const rewritten = (body: string) =>
  bodyRewritten(
    "lower-variants",
    `procedure P(var v, w: Variant; n: LongInt; d: Double; b: Boolean); begin ${body} end;`,
  );

test("a conversion names the type that is held", () => {
  expect(rewritten("v := n; w := b; d := v")).toMatchInlineSnapshot(`
    "
      initializeRecords(held);
      try
        held receives Variant{Integer}(Int64(n));
        copyRecords(held, v);
        held receives Variant{Boolean}(b);
        copyRecords(held, w);
        d := Double{Variant}(v);
      finally
        finalizeRecords(held);
      end;
    =>
      initializeRecords(held);
      try
        held receives Variants.VariantOfBits(Int64(n), 3);
        copyRecords(held, v);
        held receives Variants.VariantOfBoolean(b);
        copyRecords(held, w);
        d := Variants.VariantToDouble(var v);
      finally
        finalizeRecords(held);
      end;
    "
  `);
});

test("an operator is passed by its number in TVarOp", () => {
  expect(rewritten("b := -v * w < v")).toMatchInlineSnapshot(`
    "
      initializeRecords(held_2);
      initializeRecords(held);
      try
        b := PVariant((held receives PVariant((held_2 receives -{Variant}(v); @held_2))^ *{Variant} w; @held))^ <{Variant} v;
      finally
        finalizeRecords(held_2);
        finalizeRecords(held);
      end;
    =>
      initializeRecords(held_2);
      initializeRecords(held);
      try
        b := Variants.VariantCompare(16, var PVariant((held receives Variants.VariantBinary(2, var PVariant((held_2 receives Variants.VariantUnary(12, var v); @held_2))^, var w); @held))^, var v);
      finally
        finalizeRecords(held_2);
        finalizeRecords(held);
      end;
    "
  `);
});
