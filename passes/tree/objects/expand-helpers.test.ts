import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}{$modeswitch typehelpers}
  type TCount = type helper for Int64 procedure Clamp(limit: Int64); constructor Make(n: Int64); end;
  procedure TCount.Clamp(limit: Int64); begin end;
  constructor TCount.Make(n: Int64); begin end;`;

const rewritten = (rest: string) => bodyRewritten("expand-helpers", `${declarations} ${rest}`);

test("a variable is passed by its address, and a value by that of a copy", () => {
  expect(rewritten("procedure P(n: Int64); begin n.Clamp(9); (n + 1).Clamp(9) end;")).toMatchInlineSnapshot(`
    "
      n.{TCount.Clamp}(9);
      copy(n + 1).{TCount.Clamp}(9);
    =>
      TCount.Clamp(@n, 9);
      (subject := n + 1; TCount.Clamp(@subject, 9));
    "
  `);
});

test("a constructor gives what it has put in Self", () => {
  expect(rewritten("procedure P(n: Int64); begin n := Int64.Make(7) end;")).toMatchInlineSnapshot(`
    "
      n := copy(const '').{constructor TCount.Make}(7);
    =>
      n := (subject := const ''; TCount.Make(@subject, 7); subject);
    "
  `);
});
