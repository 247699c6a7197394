import type { Exercise } from "../exercise.ts";

const swapped = `function Swapped(a, b, n: LongInt): LongInt;
var t: LongInt;
begin
  while n > 0 do
  begin
    t := a; a := b; b := t;
    n := n - 1
  end;
  Swapped := 10 * a + b
end;
`;

export const phis: Exercise = {
  name: "5-phis",
  title: "Leaving SSA",
  pass: "leave-ssa",
  position: "replace",
  options: { optimise: ["promote-slots", "propagate-constants", "tidy-blocks", "remove-dead-code"] },
  tests: [
    {
      name: "two-ways-in",
      hint: "Each block in a phi's `sources` must copy the operand that is at the same position in `values`.",
      program: `function Larger(a, b: LongInt): LongInt;
begin
  if a > b then Larger := a + 100 else Larger := b + 200
end;
begin WriteLn(Larger(1, 2), ' ', Larger(4, 3)) end.
`,
    },
    {
      name: "several-phis",
      hint: "A block may start with any number of phis, and one of the blocks that lead to it may be itself.",
      program: `function Sum(n: LongInt): LongInt;
var i, total: LongInt;
begin
  i := 0; total := 0;
  repeat i := i + 1; total := total + i until i >= n;
  Sum := total
end;
begin WriteLn(Sum(4)) end.
`,
    },
    {
      name: "swap",
      hint: "A block's phis all read before any of them writes. Here two of them read each other.",
      program: `${swapped}begin WriteLn(Swapped(1, 2, 1), ' ', Swapped(1, 2, 2), ' ', Swapped(1, 2, 3)) end.\n`,
    },
    {
      name: "rotation",
      hint: "A cycle of phis may be longer than two, and no order of plain copies breaks it.",
      program: `function Rotated(a, b, c, n: LongInt): LongInt;
var t: LongInt;
begin
  while n > 0 do
  begin
    t := a; a := b; b := c; c := t;
    n := n - 1
  end;
  Rotated := 100 * a + 10 * b + c
end;
begin WriteLn(Rotated(1, 2, 3, 2), ' ', Rotated(1, 2, 3, 4)) end.
`,
    },
    {
      name: "lost-copy",
      hint: "A copy before a branch happens whichever way the branch goes. Here the way out still needs the old value.",
      program: `function LastBelow(limit: LongInt): LongInt;
var i, previous: LongInt;
begin
  i := 0;
  repeat previous := i; i := i + 3 until i > limit;
  LastBelow := previous
end;
begin WriteLn(LastBelow(10)) end.
`,
    },
    {
      name: "branch-reads-phi",
      hint: "The branch that ends a block comes after its copies, and may read a register that they overwrite.",
      program: `procedure CountTo(limit: LongInt);
var i, old: LongInt;
begin
  i := 0;
  repeat old := i; i := i + 1; Write(old, ' ') until old >= limit;
  WriteLn
end;
begin CountTo(3) end.
`,
    },
    {
      name: "wide-and-real",
      hint: "A new register needs the type of the phi that it serves.",
      program: `procedure Grow(x, y: Double; p, q: Int64; n: LongInt);
var t: Double; r: Int64;
begin
  while n > 0 do
  begin
    t := x; x := y; y := t;
    r := p; p := q; q := r;
    n := n - 1
  end;
  WriteLn(Trunc(x), ' ', Trunc(y), ' ', p, ' ', q)
end;
begin Grow(1.5, 2.5, 5000000000, 7, 3) end.
`,
    },
  ],
  randomPrograms: 12,
  proved: `${swapped}begin WriteLn(Swapped(1, 2, 0)) end.\n`,
};
