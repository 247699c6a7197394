import type { Exercise } from "../exercise.ts";

export const graph: Exercise = {
  name: "8-graph",
  title: "Building the control-flow graph",
  pass: "build-cfg",
  position: "replace",
  tests: [
    {
      name: "if-then",
      hint: "Without an `else`, a false condition goes straight to the block after the `if`.",
      program: `function Magnitude(n: LongInt): LongInt;
begin
  if n < 0 then n := -n;
  Magnitude := n
end;
begin WriteLn(Magnitude(-3), ' ', Magnitude(4)) end.
`,
    },
    {
      name: "if-then-else",
      hint: "The first arm must jump past the second, or it falls into it.",
      program: `procedure Describe(n: LongInt);
begin
  if n < 0 then Write('negative') else if n = 0 then Write('zero') else Write('positive');
  WriteLn('.')
end;
begin Describe(-1); Describe(0); Describe(1) end.
`,
    },
    {
      name: "loop",
      hint: "A Loop's body starts a block of its own, and ends by jumping back to it. Only a jump gets out.",
      program: `var i: LongInt;
begin
  i := 0;
  repeat i := i + 1; Write(i, ' ') until i >= 3;
  WriteLn
end.
`,
    },
    {
      name: "nested-loops",
      hint: "Each Loop has its own head, and each Region its own end, even while an inner one is being built.",
      program: `var row, column: LongInt;
begin
  for row := 1 to 3 do
  begin
    for column := 1 to row do Write('*');
    WriteLn
  end
end.
`,
    },
    {
      name: "leaving-several",
      hint: "A Leave names its Region by a label, and that need not be the innermost.",
      program: `function FirstFactor(n: LongInt): LongInt;
var i: LongInt;
begin
  for i := 2 to 9 do
  begin
    if n mod i <> 0 then Continue;
    Exit(i)
  end;
  FirstFactor := 0
end;
begin WriteLn(FirstFactor(35), ' ', FirstFactor(11)) end.
`,
    },
    {
      name: "goto-back",
      hint: "A Label starts a block, since control can come to it from elsewhere.",
      program: `label again;
var i: LongInt;
begin
  i := 0;
again:
  i := i + 1; Write(i, ' ');
  if i < 3 then goto again;
  WriteLn
end.
`,
    },
    {
      name: "goto-ahead",
      hint: "A Goto may come before its Label, even one inside a statement that nothing else reaches. They must agree on one block.",
      program: `label inside, done;
var i: LongInt;
begin
  i := 0;
  goto inside;
  repeat
    Write(', ');
inside:
    i := i + 1; Write(i);
    if i = 3 then goto done
  until i > 5;
  Write(' and no more');
done:
  WriteLn
end.
`,
    },
    {
      name: "jump-table",
      hint: "A JumpTable's labels become a Switch's blocks, in the same order, and with any that repeat.",
      program: `procedure Name(n: LongInt);
begin
  case n of
    0: Write('a');
    1, 4: Write('b');
    2: Write('c');
    3: Write('d');
    6: Write('e');
    7: Write('f');
    8: Write('g')
  else Write('-')
  end
end;
begin Name(0); Name(1); Name(3); Name(4); Name(5); Name(8); Name(9); WriteLn end.
`,
    },
  ],
  randomPrograms: 10,
};
