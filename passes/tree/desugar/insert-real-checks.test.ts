import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a whole formula has one test", () => {
  const source = "procedure P(a, b: Double; var r: Double); begin r := a * b + a end;";
  expect(bodyRewritten("insert-real-checks", source)).toMatchInlineSnapshot(`
    "
      r := checked(checked(a * b) + a);
    =>
      r := (real := a * b + a; if not (zero := real - real; zero >= zero) then System.SignalDouble(0, System.SignalDouble(2, a, b), a); real);
    "
  `);
});

test("a comparison tests its operands", () => {
  const source = "procedure P(a: Double; var r: Boolean); begin r := a < 1 end;";
  expect(bodyRewritten("insert-real-checks", source)).toMatchInlineSnapshot(`
    "
      r := checked(a < 1.0);
    =>
      r := (if not (a >= a) then System.SignalDouble(9, a, 1.0); a < 1.0);
    "
  `);
});
