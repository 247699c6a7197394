import type { Exercise } from "../exercise.ts";

export const divisor: Exercise = {
  name: "3-divisor",
  title: "Lengths and indices",
  pass: "apply-encoding-divisor",
  position: "replace",
  tests: [
    {
      name: "one-byte",
      hint: "In an AnsiString or a UTF8String, an element is a byte, and the first has the index 1.",
      program: `var s: AnsiString; u: UTF8String;
begin
  s := 'abc'; u := 'wxyz';
  WriteLn(Length(s), s[1], s[3], ' ', Length(u), u[2])
end.
`,
    },
    {
      name: "wide-length",
      hint: "Length counts elements, and ByteLength bytes. The width comes from the type of `node.string`, not of the node.",
      program: `var w, empty: UnicodeString;
begin w := 'abcde'; WriteLn(Length(w), ' ', Length(empty)) end.
`,
    },
    {
      name: "first-element",
      hint: "The first element is at offset 0 in every width: subtract 1 before you scale.",
      program: `var w: UnicodeString; u: UString;
begin w := 'abc'; u := 'xyz'; WriteLn(Ord(w[1]), ' ', Ord(u[1])) end.
`,
    },
    {
      name: "wide-index",
      hint: "An index steps over whole elements.",
      program: `var w: UnicodeString; i: LongInt;
begin
  w := 'abcd';
  for i := 1 to 4 do Write(Ord(w[i]), ' ');
  WriteLn
end.
`,
    },
    {
      name: "four-bytes",
      hint: "A UString's elements have four bytes, which is a shift by 2.",
      program: `var u: UString;
begin u := 'abcde'; WriteLn(Length(u), ' ', Ord(u[Length(u)])) end.
`,
    },
    {
      name: "writing",
      hint: "An element is also written, so it must stay a place of the element's type.",
      program: `var w: UnicodeString; u: UString;
begin
  w := 'abcd'; w[2] := 'X';
  u := 'abcd'; u[3] := U'Y';
  WriteLn(w, ' ', u)
end.
`,
    },
    {
      name: "two-widths",
      hint: "Each Length and each element has a width of its own, even within one expression.",
      program: `type TName = type UnicodeString;
var s: AnsiString; name: TName; u: UString;
begin
  s := 'ab'; name := 'cde'; u := 'fghij';
  WriteLn(Ord(u[Length(name)]), ' ', Ord(name[Length(s)]), ' ', s[Length(u) - 4])
end.
`,
    },
  ],
  randomPrograms: 10,
};
