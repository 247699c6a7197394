import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { definitionsOf, routinesOf } from "../../../languages/graph/check/checking.ts";
import type { Demand, Exercise } from "../exercise.ts";

/** The pass's guarantee asks only that no operation be left with constant operands. This asks that phis be seen through. */
const returnsConstant =
  (name: string): Demand =>
  (_, after) => {
    const routine = routinesOf(after.program as graph.Program).find((each) => each.name === name);
    if (!routine) return `${name} is gone`;
    const definitions = definitionsOf(routine);
    const computes = ({ end }: graph.Block): boolean =>
      end.kind === "Return" && end.value !== null && definitions.get(end.value)?.kind !== "Int";
    return routine.blocks.some(computes) ? `${name} always gives one value, but does not return an \`Int\`` : undefined;
  };

const steady = `function Steady(n: LongInt): LongInt;
var x: LongInt;
begin
  x := 1;
  while n > 0 do
  begin
    if x <> 1 then x := 2;
    n := n - 1
  end;
  Steady := x * 10
end;
`;

const late = `function Late(n: LongInt): LongInt;
var a, b, c, step: LongInt;
begin
  a := 0; b := 0; c := 0; step := 2;
  while n > 0 do
  begin
    a := b; b := c; c := c + step * 3;
    n := n - 1
  end;
  Late := a
end;
`;

export const constants: Exercise = {
  name: "10-constants",
  title: "Constant propagation",
  pass: "propagate-constants",
  position: "replace",
  options: { optimise: ["promote-slots", "propagate-constants"] },
  tests: [
    {
      name: "wrap-around",
      hint: "A result wraps to the width of its type, and is then written as a signed integer.",
      program: `function Wrapped: Int64;
var x: LongInt; y: Int64;
begin
  x := 2000000000; x := x + x;
  y := 4000000000; y := y * y;
  if x < 0 then Wrapped := y div 1000 + x else Wrapped := 0
end;
begin WriteLn(Wrapped) end.
`,
      demand: returnsConstant("Wrapped"),
    },
    {
      name: "unsigned",
      hint: "A constant is written as signed, but `udiv`, `urem` and the relations that start with `u` read its bits as unsigned.",
      program: `function Big: QWord;
var x, y: QWord;
begin
  x := High(QWord) - 5; y := 10;
  if x > y then Big := x div y + x mod y else Big := 0
end;
begin WriteLn(Big) end.
`,
      demand: returnsConstant("Big"),
    },
    {
      name: "shifts",
      hint: "A shift counts modulo the width of its type. `shr` brings in zeros, and `sar` copies of the sign.",
      program: `procedure Shift;
var x, count: Int64;
begin
  x := -16; count := 66;
  WriteLn(x shr 60, ' ', x shl count, ' ', SarInt64(x, 2))
end;
begin Shift end.
`,
    },
    {
      name: "guarded-division",
      hint: "A division by zero has no value to fold to. This one never runs, and the compiler must not fail on it either.",
      program: `function Never(n: LongInt): LongInt;
var total, parts: LongInt;
begin
  total := 12; parts := 0;
  if n > 0 then Never := total div parts else Never := total + 1
end;
begin WriteLn(Never(0)) end.
`,
    },
    {
      name: "equal-arms",
      hint: "A phi whose inputs are all one constant is that constant. If two of them differ, it varies.",
      program: `function Same(n: LongInt): LongInt;
var x, y: LongInt;
begin
  y := 2;
  if n > 0 then begin x := y + 4; y := 1 end else x := y * 3;
  Write(y, ' ');
  Same := x + 1
end;
begin WriteLn(Same(1), ' ', Same(-1)) end.
`,
      demand: returnsConstant("Same"),
    },
    {
      name: "untaken-edge",
      hint: "A phi ignores an edge that is never taken, even if the block that the edge comes from does run.",
      program: `function Decided(n: LongInt): LongInt;
var x, limit: LongInt;
begin
  x := n; limit := 3;
  if limit > 2 then x := 5;
  Decided := x + 1
end;
begin WriteLn(Decided(9)) end.
`,
      demand: returnsConstant("Decided"),
    },
    {
      name: "optimism",
      hint: "Take a loop's phi to be constant until an edge that can be taken brings it another value.",
      program: `${steady}begin WriteLn(Steady(3)) end.\n`,
      demand: returnsConstant("Steady"),
    },
    {
      name: "second-thoughts",
      hint: "A register may look constant for several sweeps, and then vary. Rewrite only once nothing changes any more.",
      program: `${late}begin WriteLn(Late(1), ' ', Late(5)) end.\n`,
    },
  ],
  randomPrograms: 8,
  proved: `${late}begin WriteLn(Late(0)) end.\n`,
};
