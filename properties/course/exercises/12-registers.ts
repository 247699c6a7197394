import { type Block, type Node, type Program, type Routine, someNode } from "../../../languages/generated/AnyX86.ts";
import { isSpill } from "../../../languages/x86/registers.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import type { Demand, Exercise } from "../exercise.ts";

const routinesOf = ({ program }: Compilation): Routine[] =>
  (program as Program).definitions.filter((definition) => definition.kind === "Routine");

/** How many instructions and endings have such a node in them. */
const countWith = (blocks: readonly Block[], test: (node: Node) => boolean): number =>
  blocks.flatMap(({ body, end }) => [...body, end]).filter((node) => someNode(node, test)).length;

/** How many instructions use a spill slot. */
const spillCodeOf = ({ blocks, slots }: Routine): number =>
  countWith(blocks, (node) => node.kind === "SlotBase" && isSpill(slots[node.slot]));

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

const spillsAtMost =
  (most: number, name: string): Demand =>
  (_, after) => {
    const count = sum(routinesOf(after).map((routine) => (routine.name === name ? spillCodeOf(routine) : 0)));
    return count > most ? `the uses of spill slots in ${name} come to ${count}, and ${most} will do` : undefined;
  };

/** The depths are taken from the pass's input, so that it cannot meet the demand by changing them. */
const loopsDoNotSpill: Demand = (before, after) => {
  const originals = new Map(routinesOf(before).map(({ name, blocks }) => [name, blocks]));
  for (const routine of routinesOf(after)) {
    const inLoops = routine.blocks.filter((_, number) => originals.get(routine.name)?.[number].depth);
    const count = spillCodeOf({ ...routine, blocks: inLoops });
    if (count > 0) return `the loop of ${routine.name} uses a spill slot, and need not`;
  }
  return undefined;
};

/** A few are allowed in any program, since a real that lives across a call has no register to stay in. */
const spillsLittle: Demand = (before, after) => {
  const users = sum(routinesOf(before).map(({ blocks }) => countWith(blocks, ({ kind }) => kind === "Virtual")));
  const [count, most] = [sum(routinesOf(after).map(spillCodeOf)), 10 + Math.ceil(users / 2)];
  return count > most ? `the uses of spill slots come to ${count}, and the limit is ${most}` : undefined;
};

/** The pattern so many times, with 1, 2, 3 and so on for each `#`. */
const each = (count: number, pattern: string, separator = " "): string =>
  Array.from({ length: count }, (_, index) => pattern.replaceAll("#", `${index + 1}`)).join(separator);

export const registers: Exercise = {
  name: "12-registers",
  title: "Register allocation",
  pass: "allocate-registers",
  position: "replace",
  options: {
    optimise: ["promote-slots", "propagate-constants", "simplify-algebra", "tidy-blocks", "remove-dead-code"],
  },
  demand: spillsLittle,
  tests: [
    {
      name: "reuse",
      hint: "Two values may share a register if neither is set while the other is live. Few are live at once here.",
      program: `function Mix(a, b: Int64): Int64;
var c: Int64;
begin
${"  c := a xor b; a := b * 7 - c; b := c * 11 - a;\n".repeat(5)}  Mix := a - b
end;
begin WriteLn(Mix(3, 5)) end.
`,
      demand: spillsAtMost(0, "Mix"),
    },
    {
      name: "arguments",
      hint: "Physical registers are live too: a parameter's until it is copied out, and an argument's until the call.",
      program: `function Digits(a, b, c, d, e, f: Int64): Int64;
begin Digits := ((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f end;
function Reversed(a, b, c, d, e, f: Int64): Int64;
begin Reversed := Digits(f, e, d, c, b, a) end;
begin WriteLn(Reversed(1, 2, 3, 4, 5, 6)) end.
`,
      demand: spillsAtMost(0, "Reversed"),
    },
    {
      name: "never-read",
      hint: "A result that is never read is written all the same, so it interferes with whatever is live there.",
      program: `function Ends(a, b, c, d: Int64): Int64;
begin Ends := a * 100 - d end;
begin WriteLn(Ends(1, 2, 3, 4)) end.
`,
      demand: spillsAtMost(0, "Ends"),
    },
    {
      name: "division-and-shift",
      hint: "A division overwrites rax and rdx without naming them, and a shift counts by rcx. `writesOf` knows that.",
      program: `function Divide(a, b, c, d: Int64): Int64;
begin Divide := (a div b) + (c shl d) + (c mod a) + a + b + c + d end;
begin WriteLn(Divide(100, 7, 1234, 3)) end.
`,
      demand: spillsAtMost(0, "Divide"),
    },
    {
      name: "across-calls",
      hint: "A call overwrites every register in `callerSaved`. What lives across it needs one of the others.",
      program: `function Fibonacci(n: Int64): Int64;
begin
  if n < 2 then Exit(n);
  Fibonacci := Fibonacci(n - 1) + Fibonacci(n - 2)
end;
begin WriteLn(Fibonacci(8)) end.
`,
      demand: spillsAtMost(0, "Fibonacci"),
    },
    {
      name: "reals",
      hint: "Reals have their own registers, so they do not crowd the integers. A call overwrites all of them.",
      program: `var Reals: array[1..10] of Double = (${each(10, "#.5", ", ")});
function Reverse(n: Int64): Int64;
var ${each(10, "v#", ", ")}: Int64; ${each(10, "r#", ", ")}: Double;
begin
  ${each(10, "v# := n xor #;")}
  ${each(10, "r# := Reals[#];")}
  ${each(10, "Reals[11 - #] := r#;")}
  Reverse := ${each(10, "v#", " + ")}
end;
procedure Show(x: Double);
begin WriteLn(Reverse(16)); WriteLn(Trunc(x), ' ', Trunc(Reals[1])) end;
begin Show(4.5) end.
`,
      demand: spillsAtMost(0, "Reverse"),
    },
    {
      name: "crowded",
      hint: "More values are live here than there are registers. Spill those that find none, and no others.",
      program: `function Crowd(n: Int64): Int64;
var ${each(18, "v#", ", ")}: Int64;
begin
  ${each(18, "v# := n xor #;")}
  Crowd := ${each(18, "v#", " + ")}
end;
begin WriteLn(Crowd(64)) end.
`,
      demand: spillsAtMost(24, "Crowd"),
    },
    {
      name: "hot-loop",
      hint: "Some values must be spilled. Choose those that are used least often, and count a use in a loop many times.",
      program: `function Hot(n, rounds: Int64): Int64;
var ${each(16, "v#", ", ")}, cold, step, mask, total: Int64;
begin
  step := n * 3;
  ${each(16, "v# := n xor #;")}
  cold := (${each(16, "v#", " + ")}) xor (${each(16, "v#", " - ")});
  mask := n * 7; total := n - 1;
  repeat total := (total + step) xor mask; rounds := rounds - 1 until rounds = 0;
  Hot := cold + total + ${each(16, "v#", " + ")} + n
end;
begin WriteLn(Hot(64, 5)) end.
`,
      demand: loopsDoNotSpill,
    },
  ],
  randomPrograms: 6,
};
