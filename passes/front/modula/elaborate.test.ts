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

test("a part of a constant array or record is a constant", () => {
  const declarations =
    "TYPE A = ARRAY [1..3] OF INTEGER; R = RECORD a: A END; CONST r = R{{4 BY 2, 5}}; VAR n: INTEGER;";
  expect(elaborated(declarations, "n := r.a[2] * r.a[3]")).toBe("  n := 20;");
});

test("ISO's keywords are still names where PIM4 has a name", () => {
  const declarations = "TYPE PACKEDSET = INTEGER; VAR REM, FINALLY: PACKEDSET;";
  expect(elaborated(declarations, "FINALLY := REM; REM := FINALLY")).toBe("  FINALLY := REM;\n  REM := FINALLY;");
});

test.each([
  ["IMPORT InOut, Strings;", "", "Modula.Strings_Assign"],
  ["IMPORT STextIO, Strings;", "", "Modula.IsoStrings_Assign"],
  ["IMPORT Strings; FROM Strings IMPORT Length, Concat;", "", "Modula.IsoStrings_Assign"],
  ["IMPORT Strings;", "Strings.Append(a, b)", "Modula.IsoStrings_Assign"],
  ["IMPORT Strings; FROM Strings IMPORT Length; VAR Append: CHAR;", "", "Modula.Strings_Assign"],
])("the program decides which Strings it means: %s %s", (imports, more, symbol) =>
  expect(elaborated(`${imports} VAR a, b: ARRAY [0..3] OF CHAR;`, `Strings.Assign(a, b); ${more}`)).toContain(symbol),
);
