import type { Exercise } from "../exercise.ts";

/** Makes a block of the type by a literal, and one by a concatenation. */
const doubling = (type: string): string => `var s: ${type};
begin
  s := 'ab';
  s := s + '-' + s;
  WriteLn(s, ' ', Length(s))
end.
`;

export const tags: Exercise = {
  name: "1-tags",
  title: "Tags on strings",
  pass: "stamp-encodings",
  position: "replace",
  tests: [
    {
      name: "one-byte",
      hint: "An AnsiString has the tag 0. The width is the size of the type's `element`, not of the type, which is a handle.",
      program: doubling("AnsiString"),
    },
    {
      name: "utf8",
      hint: "A UTF8String has the same elements as an AnsiString. Only the type's `utf8` tells them apart.",
      program: doubling("UTF8String"),
    },
    {
      name: "two-bytes",
      hint: "Two-byte elements have the tag 2. A tag is not a shift count.",
      program: doubling("UnicodeString"),
    },
    {
      name: "four-bytes",
      hint: "Four-byte elements have the tag 3. A tag is not a width.",
      program: doubling("UString"),
    },
    {
      name: "own-type",
      hint: "A program may declare string types of its own, so go by what a type is made of, not by its name or index.",
      program: `type TName = type UnicodeString; TBytes = type UTF8String;
var name: TName; bytes: TBytes;
begin
  SetLength(name, 1); name[1] := 'a';
  SetLength(bytes, 1); bytes[1] := 'b';
  WriteLn(name, bytes)
end.
`,
    },
    {
      name: "conversions",
      hint: "Each ImpliedTag has a type of its own. One statement may make blocks of several types.",
      program: `var narrow: AnsiString; wide: UnicodeString; points: UString;
begin
  narrow := 'abc';
  wide := Copy(UnicodeString(narrow), 2, 2);
  points := UString(wide) + UString(narrow);
  Insert(AnsiString(points), narrow, 2);
  WriteLn(narrow)
end.
`,
    },
  ],
  randomPrograms: 10,
};
