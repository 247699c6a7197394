import { describe, expect, test } from "vitest";
import { refusalOf } from "../../../properties/testing/modula.ts";

const program = (declarations: string, body = "") => `MODULE m; ${declarations}\nBEGIN ${body}\nEND m.`;
const usual = `VAR i: INTEGER; c: CARDINAL; r: REAL; ch: CHAR; u: UCHAR; s: ARRAY [0..2] OF CHAR; b: BITSET;
  p: POINTER TO RECORD x: INTEGER END; PROCEDURE P(VAR n: INTEGER); END P; PROCEDURE F(): INTEGER; END F;`;
const one = (code: string, text: string) => [expect.stringContaining(`error[${code}]`), expect.stringContaining(text)];
const twice = (message: string) => [message, message];

test("a diagnostic has its place, its line and a caret", () => {
  expect(refusalOf("MODULE m;\nVAR i: INTEGER;\nBEGIN\n  i := 1.5\nEND m.")).toBe(
    "m.mod:4:8: error[type-mismatch]: cannot assign a real number to INTEGER; write reals with a point, or use FLOAT or TRUNC\n  i := 1.5\n       ^",
  );
});

test("each faulty statement is reported, but not the uses of a faulty declaration", () => {
  const message = refusalOf(
    program("VAR x: Missing; i: INTEGER;", "x := 1;\nIF x THEN i := TRUE END;\nWHILE i DO END"),
  );
  expect(message.match(/^m\.mod:\d+/gm)).toEqual(["m.mod:1", "m.mod:3", "m.mod:4"]);
});

describe("statements", () => {
  test.each([
    ["i := i + c", "type-mismatch", "+ does not apply to INTEGER and CARDINAL"],
    ["r := r * 2", "type-mismatch", "use FLOAT"],
    ["u := ch", "type-mismatch", "UCHR"],
    ["ch := U'a'", "type-mismatch", "CHR8"],
    ["s := 'abcd'", "type-mismatch", "has 4 characters"],
    ["IF s = 'ab' THEN END", "type-mismatch", "Strings"],
    ["IF i < 1 AND c THEN END", "type-mismatch", "parentheses"],
    ["c := -1", "out-of-range", "-1 is outside CARDINAL"],
    ["s[3] := ch", "out-of-range", "3 is outside [0..2]"],
    ["b := {32}", "out-of-range", "32 is outside"],
    ["i := i DIV 0", "division-by-zero", "zero"],
    ["P(c)", "type-mismatch", "the very same type"],
    ["P(3)", "not-a-variable", "VAR parameter n"],
    ["P((i))", "not-a-variable", "parentheses"],
    ["P", "wrong-arguments", "P takes 1 argument, not 0"],
    ["F()", "type-mismatch", "must be used"],
    ["i := P(i)", "type-mismatch", "returns no value"],
    ["i := F", "type-mismatch", "cannot assign PROCEDURE (): INTEGER to INTEGER"],
    ["i := p.x", "type-mismatch", "write ^.x"],
    ["i := p^.y", "unknown-identifier", "has no field y"],
    ["I := 1", "unknown-identifier", "did you mean i?"],
    ["NEW(p)", "unknown-identifier", "FROM Storage IMPORT ALLOCATE"],
    ["WHILE TRUE DO EXIT END", "not-in-loop", "LOOP"],
    ["RETURN 1", "type-mismatch", "result type"],
    ["FOR i := 1 TO 2 BY i DO END", "not-constant", "constant"],
    ["FOR i := 1 TO 2 BY 0 DO END", "out-of-range", "step"],
    ["CASE i OF 1..3: | 3: END", "duplicate", "label"],
    ["CASE u OF 'a': END", "type-mismatch", "must be UCHAR"],
    ["i := INTEGER(r)", "type-mismatch", "differ in size"],
    ["i := INTEGER", "not-a-value", "is a type"],
    ["i = 1", "syntax", 'assignment is written ":="'],
    ["if i > 0 THEN END", "syntax", "as in IF"],
    ["i := 1 c := 2", "syntax", 'expected ";" or "END"'],
    ["s := 'ab", "syntax", "not closed"],
    ["(* (* *)", "syntax", "comments nest"],
    ["i := 19B", "invalid-literal", "octal"],
    ["ch := 400C", "invalid-literal", "377C"],
    ["i := 18446744073709551616", "invalid-literal", "64 bits"],
    ["r := 1.0E9999", "invalid-literal", "too large"],
    ["u := U'\xed\xa0\x80'", "invalid-utf8", "surrogate"],
    ["u := U'\xe9'", "invalid-utf8", "cut off"],
  ])("%s", (body, code, text) => expect(twice(refusalOf(program(usual, body)))).toEqual(one(code, text)));
});

describe("declarations", () => {
  test.each([
    ["VAR a, a: CHAR;", "duplicate", "a is already declared"],
    ["CONST a = b; b = a;", "circular-definition", "in terms of itself"],
    ["TYPE R = RECORD r: R END;", "circular-definition", "R is defined"],
    ["TYPE P = POINTER TO Nothing;", "unknown-identifier", "Nothing"],
    ["TYPE S = [9..1];", "out-of-range", "swap"],
    ["TYPE A = ARRAY REAL OF CHAR;", "invalid-type", "REAL cannot index"],
    ["VAR a: ARRAY CARDINAL OF CHAR;", "too-large", "1 GiB"],
    ["PROCEDURE P; END Q;", "syntax", 'expected "P"'],
    ["PROCEDURE P; VAR v: PROC; PROCEDURE Q; END Q; BEGIN v := Q END P;", "type-mismatch", "Q is local"],
    [
      "VAR a: ARRAY [0..1] OF CHAR; b: ARRAY [0..1] OF CHAR; PROCEDURE P; BEGIN a := b END P;",
      "type-mismatch",
      "twice",
    ],
    ["VAR x: CHAR; MODULE L; BEGIN x := 0C END L;", "unknown-identifier", "sees only what it imports"],
    ["MODULE L; EXPORT y; END L;", "unknown-identifier", "L exports y"],
    ["IMPORT InOut; PROCEDURE P; BEGIN WriteLn END P;", "unknown-identifier", "add FROM InOut IMPORT WriteLn"],
    ["FROM InOut IMPORT Writeln;", "unknown-identifier", "did you mean WriteLn?"],
    ["IMPORT Nowhere;", "module-not-found", "there is no Nowhere.def"],
    ["IMPORT inout;", "module-name", "DEFINITION MODULE inout"],
  ])("%s", (text, code, part) => expect(twice(refusalOf(program(text)))).toEqual(one(code, part)));
});

describe("ISO's forms", () => {
  const types = `TYPE A = ARRAY [1..3] OF INTEGER; Big = ARRAY [1..2000000] OF CHAR;
    R = RECORD a: A; CASE : BOOLEAN OF TRUE: n: INTEGER END END; CONST k = A{1, 2, 3}; VAR a: A; v: R; ${usual}`;
  test.each([
    ["a := A{1, 2}", "type-mismatch", "A has 3 elements, but this constructor gives 2"],
    ["a := A{1 BY 4}", "type-mismatch", "gives 4"],
    ["a := A{1 BY -1}", "out-of-range", "negative"],
    ["a := A{1 BY i}", "not-constant", "constant"],
    ["a := A{1..3}", "type-mismatch", "only a set has ranges"],
    ["a := A{1, 2, ch}", "type-mismatch", "an element of A"],
    ["v := R{k, TRUE}", "type-mismatch", "no value for n"],
    ["v := R{k, FALSE, 1}", "type-mismatch", "no field left"],
    ["v := R{k, i > 0, 1}", "not-constant", "constant"],
    ["v := R{R{k, FALSE}, FALSE}", "type-mismatch", "cannot use R as the field a"],
    ["b := {1 BY 2}", "type-mismatch", "BY repeats only"],
    ["i := INTEGER{1}", "type-mismatch", "not a set, array or record"],
    ["k[i] := 0", "not-a-variable", "it is a constant"],
    ["P(k[1])", "not-a-variable", "VAR parameter"],
    ["c := LENGTH(Big{'x' BY 2000000})", "too-large", "in a loop"],
    ["c := LENGTH(a)", "type-mismatch", "takes a string"],
    ["s := s + 'x'", "type-mismatch", "+ does not apply"],
    ["r := r REM r", "type-mismatch", "REM does not apply"],
    ["i := i REM 0", "division-by-zero", "zero"],
    ["IF TRUE THEN FINALLY END", "syntax", 'expected "END"'],
  ])("%s", (body, code, text) => expect(twice(refusalOf(program(types, body)))).toEqual(one(code, text)));
});

describe("what we lack of ISO, and coroutines, are refused by name", () => {
  test.each([
    ["FROM SYSTEM IMPORT NEWPROCESS;", "", "coroutines (NEWPROCESS)"],
    ["IMPORT SYSTEM;", "SYSTEM.TRANSFER(1, 2)", "coroutines (TRANSFER)"],
    ["MODULE L[4]; END L;", "", "priorities"],
    ["IMPORT StdChans;", "", "StdChans"],
    ["FROM SYSTEM IMPORT ROTATE;", "", "ROTATE"],
    ["", "HALT EXCEPT HALT", "EXCEPT"],
    ["MODULE L; BEGIN HALT FINALLY HALT END L;", "", "FINALLY in a local module"],
    ["PROCEDURE P; FORWARD;", "", "FORWARD"],
    ["VAR z: COMPLEX;", "", "COMPLEX"],
    ["PROCEDURE P(a: ARRAY OF ARRAY OF CHAR); END P;", "", "several dimensions"],
    ["<* fast *>", "", "pragmas"],
    ["TYPE S = SET OF [0..256];", "", "0..255"],
  ])("%s %s", (text, body, name) => expect(twice(refusalOf(program(text, body)))).toEqual(one("unsupported", name)));
});

describe("a library module", () => {
  const refused = (implementation: string | null, body = "", definition = "TYPE T; PROCEDURE P(VAR t: T);") =>
    refusalOf(program("IMPORT L; VAR t: L.T;", body), {
      "L.def": `DEFINITION MODULE L; ${definition} END L.`,
      ...(implementation === null ? {} : { "L.mod": `IMPLEMENTATION MODULE L; ${implementation} END L.` }),
    });
  const [type, procedure] = ["TYPE T = POINTER TO CHAR;", "PROCEDURE P(VAR t: T); END P;"];

  test.each([
    [
      `${type} PROCEDURE P(t: T); END P;`,
      /^L\.mod:.*definition-mismatch.*P is PROCEDURE \(T\) here, but PROCEDURE \(VAR T\)/,
    ],
    [type, /^L\.mod:.*definition-mismatch.*declares P, but/],
    [procedure, /^L\.mod:.*definition-mismatch.*declares T, but/],
    [`TYPE T = RECORD END; ${procedure}`, /^L\.mod:.*definition-mismatch.*must be a pointer/],
    [null, /^L\.def:.*module-not-found.*cannot find L\.mod/],
  ])("is held to its definition: %s", (implementation, message) => expect(refused(implementation)).toMatch(message));

  test("keeps its opaque type and its own names to itself", () => {
    expect(refused(type + procedure, "t^ := 0C")).toContain("error[opaque-type]");
    expect(refused(`${type + procedure} VAR hidden: CHAR;`, "L.hidden := 0C")).toContain("L does not export hidden");
  });

  test("cannot import itself in its definition", () =>
    expect(refused("", "", "IMPORT L;")).toContain("error[circular-modules]: L imports L"));

  test("is not a program", () =>
    expect(refusalOf("IMPLEMENTATION MODULE m; END m.")).toContain("error[not-a-program]"));
});
