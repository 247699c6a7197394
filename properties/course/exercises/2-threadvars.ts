import type { Exercise } from "../exercise.ts";

export const threadvars: Exercise = {
  name: "2-threadvars",
  title: "A variable for each thread",
  pass: "rewrite-threadvars",
  position: "replace",
  tests: [
    {
      name: "two-variables",
      hint: "Each threadvar has an offset of its own, which its ThreadIdent carries.",
      program: `threadvar a, b: Int64;
begin a := 1; b := 2; WriteLn(a, ' ', b) end.
`,
    },
    {
      name: "mixed-sizes",
      hint: "Threadvars differ in size and alignment, so an offset does not follow from a position. The Deref has the variable's type.",
      program: `threadvar small: Byte; middle: Word; counts: array[1..3] of LongInt; large: Double;
begin
  counts[1] := 7; counts[2] := 8; counts[3] := 9; large := 2.5; middle := 300; small := 1;
  WriteLn(small, ' ', middle, ' ', counts[1], counts[2], counts[3], ' ', Trunc(large))
end.
`,
    },
    {
      name: "by-reference",
      hint: "A threadvar is a place, not a value: it can be passed by reference, and its address taken.",
      program: `threadvar a, b: LongInt;
var p: ^LongInt;
procedure Swap(var x, y: LongInt);
var t: LongInt;
begin t := x; x := y; y := t end;
begin
  a := 1; p := @b; p^ := 2;
  Swap(a, b);
  WriteLn(a, ' ', b)
end.
`,
    },
    {
      name: "beside-the-runtime",
      hint: "An offset counts from the start of the block, whose first 4096 bytes are the runtime's.",
      program: `threadvar first: Int64; bytes: array[0..4095] of Byte;
begin
  first := 1;
  Write('before ');
  FillChar(bytes, SizeOf(bytes), 255);
  WriteLn('after ', first, ' ', bytes[4095])
end.
`,
    },
    {
      name: "two-threads",
      hint: "Each thread has its own copy, which starts as zero. Only TlsBase differs from thread to thread.",
      program: `uses cthreads;
threadvar count, step: LongInt;
function Work(unused: Pointer): PtrInt;
begin step := 3; count := count + step; Work := count end;
begin
  count := 10; step := 20;
  WriteLn(WaitForThreadTerminate(BeginThread(@Work), 0));
  WriteLn(count, ' ', step)
end.
`,
    },
    {
      name: "managed",
      hint: "The Deref must keep the threadvar's type, since later passes count a string's references by it.",
      program: `threadvar first, second: AnsiString;
begin
  first := 'ab'; first := first + 'c';
  second := first; second := second + 'd';
  WriteLn(first, ' ', second)
end.
`,
    },
  ],
  randomPrograms: 10,
};
