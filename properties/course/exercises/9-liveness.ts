import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { closure, nameOf, operandsOf, routinesOf, targetsOf } from "../../../languages/graph/check/checking.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import type { Demand, Exercise } from "../exercise.ts";

/** A pass may keep anything else for its effect. */
function isHarmless(node: graph.Instruction): boolean {
  if (node.kind === "Binary") return !/^[su](div|rem)$/.test(node.operator);
  if (node.kind === "Convert") return node.conversion !== "trunc" && node.conversion !== "round";
  return !["Load", "Store", "VectorLoad", "VectorStore", "Call", "CallIndirect"].includes(node.kind);
}

/** Follows the paths forwards from one assignment, which is the definition of liveness and not the way to compute it. */
function isEverRead({ blocks }: graph.Routine, block: number, position: number): boolean {
  const register = resultOf(blocks[block].body[position]);
  let isRead = false;
  function onwardFrom(number: number, start = 0): readonly number[] {
    const { body, end } = blocks[number];
    for (const node of [...body.slice(start), end]) {
      isRead ||= operandsOf(node).includes(register);
      if (isRead || resultOf(node) === register) return [];
    }
    return targetsOf(end);
  }
  closure(onwardFrom(block, position + 1), onwardFrom);
  return isRead;
}

const noDeadAssignment: Demand = (_, after) => {
  for (const routine of routinesOf(after.program as graph.Program))
    for (const [block, { body }] of routine.blocks.entries()) {
      const dead = body.find((node, position) => isHarmless(node) && !isEverRead(routine, block, position));
      if (dead)
        return `in ${routine.name}, b${block} sets ${nameOf(routine, resultOf(dead))}, and no path reads that value`;
    }
  return undefined;
};

const lagging = `function Lagging(n: LongInt): LongInt;
var a, b, c: LongInt;
begin
  a := n; a := 1; b := 2; c := 3;
  while n > 0 do
  begin
    Write(a, ' ');
    a := b; b := c; c := n;
    if Odd(n) then Write('odd ');
    n := n - 1
  end;
  Lagging := n
end;
`;

export const liveness: Exercise = {
  name: "9-liveness",
  title: "Liveness",
  pass: "build-cfg",
  position: "after",
  options: { optimise: [] },
  demand: noDeadAssignment,
  tests: [
    {
      name: "overwritten",
      hint: "Going backwards, an assignment ends its register's life: what the register held before is not needed.",
      program: `function Last(n: LongInt): LongInt;
var x: LongInt;
begin x := n * 2; x := n + 1; Last := x end;
begin WriteLn(Last(4)) end.
`,
    },
    {
      name: "reads-itself",
      hint: "`x := x + 1` reads x before it sets it. So going backwards, take the result out first, and then add the operands.",
      program: `function Next(n: LongInt): LongInt;
var x: LongInt;
begin x := 7; x := n * 2; x := x + 1; Next := x end;
begin WriteLn(Next(4)) end.
`,
    },
    {
      name: "either-way",
      hint: "A register is live at a block's end if it is live at the start of any successor, and dead if all overwrite it.",
      program: `function Pick(n: LongInt): LongInt;
var x, y, z: LongInt;
begin
  x := n + 10; y := n + 20; z := n + 30;
  if n > 0 then z := x else z := y;
  Pick := z
end;
begin WriteLn(Pick(1), ' ', Pick(-1)) end.
`,
    },
    {
      name: "read-by-ending",
      hint: "A block's ending reads registers too: a branch, a switch and a return all have operands.",
      program: `procedure Sign(n: LongInt);
var x: LongInt;
begin
  x := n; x := n - 5;
  Write('is ');
  if n = 0 then Write('zero, and ');
  if x > 0 then WriteLn('large') else WriteLn('small')
end;
begin Sign(9); Sign(0) end.
`,
    },
    {
      name: "round-the-loop",
      hint: "What the next round of a loop reads is live at the end of this one. Sweep the blocks until no set grows.",
      program: `${lagging}begin WriteLn(Lagging(6)) end.\n`,
    },
    {
      name: "chain",
      hint: "Once a dead assignment is gone, those that it read from may be dead too, in other blocks as well.",
      program: `function Chain(n: LongInt): LongInt;
var a, b, c: LongInt;
begin
  a := n + 1;
  if n > 1 then Write('one ');
  b := a * 2;
  if n > 2 then Write('two ');
  c := b - 3;
  Chain := n
end;
begin WriteLn(Chain(2)) end.
`,
    },
    {
      name: "effects",
      hint: "A call must run even if its result is dead, and so its arguments are live.",
      program: `function Noisy(n: LongInt): LongInt;
begin Write(n, ' '); Noisy := n end;
procedure Run(n: LongInt);
var x, y: LongInt;
begin y := n; y := n + 1; x := Noisy(y); x := 3; WriteLn(x) end;
begin Run(4) end.
`,
    },
  ],
  randomPrograms: 8,
  // Only the proof tries an address that cannot be read.
  proved: `${lagging}procedure Touch(var cell: LongInt);
var x: LongInt;
begin x := cell end;
begin WriteLn(Lagging(0)) end.
`,
};
