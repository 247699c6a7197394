import type { Exercise } from "../exercise.ts";

/** `Says` shows which operands are evaluated, and in what order. */
const saying = (body: string): string => `function Says(name: Char; answer: Boolean): Boolean;
begin Write(name); Says := answer end;
${body}
`;

export const shortCircuit: Exercise = {
  name: "4-short-circuit",
  title: "Short circuits",
  pass: "lower-short-circuit",
  position: "replace",
  tests: [
    {
      name: "and",
      hint: "If the left operand of `and` is false, so is the result, and the right one is not evaluated.",
      program: saying(`begin
  WriteLn(Says('a', False) and Says('b', True));
  WriteLn(Says('a', True) and Says('b', False));
  WriteLn(Says('a', True) and Says('b', True))
end.`),
    },
    {
      name: "or",
      hint: "If the left operand of `or` is true, so is the result, and the right one is not evaluated.",
      program: saying(`begin
  WriteLn(Says('a', True) or Says('b', False));
  WriteLn(Says('a', False) or Says('b', True));
  WriteLn(Says('a', False) or Says('b', False))
end.`),
    },
    {
      name: "left-once",
      hint: "A node that stands twice in the result is evaluated twice. Use a constant for the settled result.",
      program: `var calls: LongInt; b: Boolean;
function Counted(answer: Boolean): Boolean;
begin calls := calls + 1; Counted := answer end;
begin
  b := Counted(False) and Counted(True);
  b := Counted(True) or Counted(b);
  WriteLn(calls, ' ', b)
end.
`,
    },
    {
      name: "guard",
      hint: "An operand that makes no call can still fail. The left one is often there to prevent that.",
      program: `function Divides(d, n: LongInt): Boolean;
begin Divides := (d <> 0) and (n mod d = 0) end;
begin WriteLn(Divides(3, 6), ' ', Divides(0, 6)) end.
`,
    },
    {
      name: "nested",
      hint: "An operand may be a short circuit itself, whose statements must run only if that operand is reached.",
      program: saying(`begin
  WriteLn(Says('a', False) and (Says('b', True) or Says('c', True)));
  WriteLn((Says('a', False) and Says('b', True)) or not (Says('c', True) or Says('d', True)))
end.`),
    },
    {
      name: "among-others",
      hint: "The new statements must run just where the operator stood: after what is evaluated before it, and before the rest.",
      program: saying(`procedure Show(first, second: Boolean);
begin WriteLn(' ', first, ' ', second) end;
begin
  Show(Says('a', False) and Says('b', True), Says('c', True) or Says('d', False));
  Show(Says('e', True), Says('f', True) and Says('g', False));
  Show(Says('h', False) or Says('i', True), Says('j', False))
end.`),
    },
    {
      name: "in-a-loop",
      hint: "A loop's condition is evaluated in every round, and the variable still holds the last round's result.",
      program: saying(`var i: LongInt;
begin
  i := 0;
  repeat
    i := i + 1;
    Write(' ', i, Odd(i) and Says('b', True))
  until (i = 4) or Says('c', False);
  WriteLn
end.`),
    },
    {
      name: "inner-routine",
      hint: "A new variable belongs to the routine whose body has the operator, and a routine may be inside another.",
      program: saying(`procedure Outer(a: Boolean);
  function Inner(b, c: Boolean): Boolean;
  begin Inner := b or Says('c', c) end;
begin WriteLn(a and Inner(True, False)) end;
begin Outer(True); Outer(False) end.`),
    },
  ],
  randomPrograms: 10,
};
