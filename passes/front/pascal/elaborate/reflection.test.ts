import { expect, test } from "vitest";
import { after, refusal } from "../../../../properties/testing/pascal.ts";

const program = (declarations: string, statement = "") => `{$mode objfpc} ${declarations} begin ${statement} end.`;
const inClass = (members: string) => `type T = class ${members} end;`;
const handler = (heading: string, key = "1") => `procedure ${heading}; message ${key}; virtual; abstract;`;

test.each([
  [inClass(handler("A")), "invalid-member", "one var parameter"],
  [inClass(handler("A(m: Byte)")), "invalid-member", "one var parameter"],
  [inClass(handler("A(var m)") + handler("B(var m)")), "duplicate", "the message 1"],
  [inClass(handler("A(var m)", "True")), "type-mismatch", "an integer, or a string"],
  [inClass(handler("A(var m)", "$100000000")), "out-of-range", "LongInt"],
  [inClass("function A(var m): Byte; message 1; virtual; abstract;"), "unsupported", "a function"],
  [`type T = object ${handler("A(var m)")} end;`, "invalid-member", "only a class"],
  [inClass("procedure Dispatch(m: Byte); override;"), "invalid-override", "no ancestor"],
  [inClass("f: Double; property P: Double read f default 1;"), "invalid-property", "cannot have a default"],
  [inClass("f: Int64; property P: Int64 read f default 5000000000;"), "out-of-range", "32 bits"],
  [inClass("f: Byte; property P: Byte read f stored f;"), "invalid-property", "Boolean"],
  [`{$M+} ${inClass("f: Byte;")}`, "invalid-member", "can be published"],
  [`{$M+} ${inClass("f: TObject;")}`, "invalid-member", "TObject is not declared under"],
  ["type T = (a = 1, b = 5); const p: Pointer = TypeInfo(T);", "type-mismatch", "no type information"],
])("%s is refused", (declarations, code, words) => {
  const errors = refusal(program(declarations)).match(/error\[.*/g);
  expect(errors).toEqual([expect.stringMatching(`\\[${code}\\].*${words}`)]);
});

const defined = (kind: string, source: string) =>
  after("elaborate", source).program.definitions.flatMap((each) => (each.kind === kind ? each.name : []));

const publisher =
  "type T = class f: Byte; published property P: Byte read f; end; U = class end; E = (a, b); var p: Pointer;";

test("only what is asked for is described", () => {
  const described = (statement: string) => defined("TypeDescription", program(publisher, statement));
  expect(described("T.Create.Free")).toEqual([]);
  expect(described("p := TypeInfo(E); p := TypeInfo(a)")).toEqual(["typeinfo$E"]);
  expect(described("p := TypeInfo(T)")).toEqual(["T$info", "typeinfo$System.Byte"]);
  expect(described("p := T.ClassInfo")).toEqual(["T$info", "U$info", "typeinfo$System.Byte"]);
});
