import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const rewritten = (body: string) =>
  bodyRewritten("scale-currency", `procedure P(a, b: Currency; d: Double); begin ${body} end;`);

test("a product is scaled down and a quotient up, and only what is stored is rounded", () => {
  expect(rewritten("a := a * b + a / b")).toMatchInlineSnapshot(`
    "
      a := checked(Round(Extended(a) *{Currency} Extended(b) +{Currency} Extended(a) /{Currency} Extended(b)));
    =>
      a := checked(Round(checked(checked(checked(Extended(a) * Extended(b)) / 10000.0) + checked(checked(Extended(a) / Extended(b)) * 10000.0))));
    "
  `);
});

test("a real is scaled in its own precision", () => {
  expect(rewritten("a := d; d := b")).toMatchInlineSnapshot(`
    "
      a := checked(Round(ToCurrency(d)));
      d := checked(Double(FromCurrency(Extended(b))));
    =>
      a := checked(Round(Extended(checked(d * 10000.0))));
      d := checked(Double(checked(Extended(b) / 10000.0)));
    "
  `);
});
