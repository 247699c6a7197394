import { expect, test } from "vitest";
import { openModula } from "../../../properties/testing/modula.ts";
import { show } from "../../../tools/index.ts";

function elaborated(declarations, statements) {
  const listing = show(openModula(`MODULE m; ${declarations} BEGIN ${statements} END m.`).after("elaborate"));
  return /^procedure program\.main;.*?^begin\n(.*?)\n^end;/ms.exec(listing)[1];
}

test("a constant is folded, and takes the type of its context", () => {
  expect(elaborated("CONST two = 1 + 1; VAR n: CARDINAL;", "n := n * two")).toMatchInlineSnapshot(`"  n := n * 2;"`);
});

test("a local module's names are resolved, and the module is gone", () => {
  expect(elaborated("MODULE inner; EXPORT k; VAR k: INTEGER; END inner;", "k := 7")).toMatchInlineSnapshot(
    `"  inner.k := 7;"`,
  );
});
