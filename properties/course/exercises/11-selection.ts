import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { definitionsOf } from "../../../languages/x86/check/routines.ts";
import { isRegister } from "../../../languages/x86/operands.ts";
import type { Demand, Exercise } from "../exercise.ts";

/** The allocator removes most copies between registers, and the parameters arrive by themselves. */
const isFree = (node: x86.Instruction): boolean =>
  node.kind === "Receive" || (node.kind === "Move" && isRegister(node.to) && isRegister(node.from));

const takesAtMost =
  (most: number, name: string): Demand =>
  (_, after) => {
    const routine = definitionsOf(after.program as x86.Program, "Routine").find((each) => each.name === name);
    if (!routine) return `${name} is gone`;
    const count = routine.blocks.flatMap(({ body }) => body).filter((node) => !isFree(node)).length;
    return count > most
      ? `${name} takes ${count} instructions, besides copies and endings; ${most} will do`
      : undefined;
  };

const takeImmediates: readonly x86.BinaryOperator[] = ["add", "sub", "and", "or", "xor"];

/** The first constant that a block puts in a register only to make it an instruction's second operand. */
function missedImmediate({ body }: x86.Block): number | undefined {
  const constants = new Map<number, number>();
  for (const node of body) {
    if (node.kind === "Binary" && takeImmediates.includes(node.operator) && node.from.kind === "Virtual") {
      const constant = constants.get(node.from.number);
      if (constant !== undefined) return constant;
    }
    if (!("to" in node) || node.to?.kind !== "Virtual") continue;
    const value = node.kind === "Move" && node.from.kind === "Immediate" ? Number(node.from.value) : Number.NaN;
    if (value === (value | 0)) constants.set(node.to.number, value);
    else constants.delete(node.to.number);
  }
  return undefined;
}

const usesImmediates: Demand = (_, after) => {
  for (const { name, blocks } of definitionsOf(after.program as x86.Program, "Routine")) {
    const missed = blocks.map(missedImmediate).find((constant) => constant !== undefined);
    if (missed !== undefined) return `${name} puts ${missed} in a register, where an immediate would do`;
  }
  return undefined;
};

const row = "type TRow = array[0..7] of LongInt;\nvar Table: TRow = (3, -1, 4, -1, 5, -9, 2, 6);\n";

const relations = [
  ...["=", "<>", "<", "<=", ">", ">="].map((relation) => `x ${relation} y`),
  ...["<", "<=", ">", ">="].map((relation) => `QWord(x) ${relation} QWord(y)`),
  "x < -5",
];

/** Each comparison that holds sets a bit of its own. */
const related = `function Relate(x, y, bits: Int64): Int64;
begin
${relations.map((relation, bit) => `  if ${relation} then bits := bits or ${2 ** bit};\n`).join("")}  Relate := bits
end;
`;

const mixed = `function Mixed(var row: TRow; i, k: Int64): Int64;
begin
  if i > 7 then k := (k xor 4294967295) + 2147483648;
  if k >= row[i] then k := k + 8 * i + 5;
  Mixed := k + 16 * i - 2147483647
end;
`;

export const selection: Exercise = {
  name: "11-selection",
  title: "Instruction selection",
  pass: "select-instructions",
  position: "replace",
  options: {
    optimise: ["promote-slots", "propagate-constants", "simplify-algebra", "tidy-blocks", "remove-dead-code"],
  },
  demand: usesImmediates,
  tests: [
    {
      name: "immediates",
      hint: "A small constant can be the second operand of `add`, `sub`, `and`, `or` and `xor`. The first is overwritten.",
      program: `function Scramble(x: LongInt): LongInt;
begin Scramble := (((x - 7) xor 21) and 1023) or x end;
begin WriteLn(Scramble(100), ' ', Scramble(-4)) end.
`,
      demand: takesAtMost(4, "Scramble"),
    },
    {
      name: "wide-constants",
      hint: "An immediate has 32 bits, and its sign is extended: it is from -2^31 to 2^31 - 1. Others need a register.",
      program: `function Far(x: Int64): Int64;
begin Far := (((x xor 2147483647) + 2147483648) xor -2147483648) and $7FFFFFFFFFFFFF0F end;
begin WriteLn(Far(1), ' ', Far(-5000000000)) end.
`,
      demand: takesAtMost(6, "Far"),
    },
    {
      name: "array-element",
      hint: "One operand can be base + index * scale + offset, or have a symbol. `i shl 2` is a scale of 4.",
      program: `${row}procedure Shift(var row: TRow; i, j: Int64);
begin row[i] := Table[j + 1] end;
begin Shift(Table, 2, 4); WriteLn(Table[1], ' ', Table[2], ' ', Table[3]) end.
`,
      demand: takesAtMost(2, "Shift"),
    },
    {
      name: "large-elements",
      hint: "The scale can only be 1, 2, 4 or 8, and an address has one index. Other shifts need an instruction.",
      program: `type TPair = record low, high: Int64 end;
var Pairs: array[0..2] of TPair = ((low: 1; high: 2), (low: 3; high: 4), (low: 5; high: 6));
function Upper(i: Int64): Int64;
begin Upper := Pairs[i].high end;
function Both(a, b: Int64): Int64;
begin Both := 4 * a + 8 * b end;
begin WriteLn(Upper(2), ' ', Both(1, 10)) end.
`,
      demand: takesAtMost(2, "Upper"),
    },
    {
      name: "memory-operand",
      hint: "A load can be an instruction's second operand, but only if its cell is as wide as the instruction.",
      program: `${row}  Bytes: array[0..7] of Byte = (200, 1, 2, 3, 4, 5, 6, 7);
function Total(x: LongInt; i: Int64): LongInt;
begin Total := (x - Table[i]) xor Bytes[i] end;
begin WriteLn(Total(1000, 0), ' ', Total(1000, 1)) end.
`,
      demand: takesAtMost(3, "Total"),
    },
    {
      name: "lea",
      hint: "`lea` gives the address itself, so it adds two registers, one of them scaled, and a constant.",
      program: `function Linear(a, b: Int64): Int64;
begin Linear := a + 8 * b - 7 end;
begin WriteLn(Linear(1, 10), ' ', Linear(5000000000, -3)) end.
`,
      demand: takesAtMost(1, "Linear"),
    },
    {
      name: "compare-and-branch",
      hint: "`cmp` and a jump do a whole `Branch`. Signed integers are `l`ess or `g`reater, unsigned ones `b`elow or `a`bove.",
      program: `${related}begin
  WriteLn(Relate(1, 2, 0), ' ', Relate(2, 1, 0), ' ', Relate(1, 1, 0));
  WriteLn(Relate(-6, 1, 0), ' ', Relate(1, -1, 0))
end.
`,
      demand: takesAtMost(22, "Relate"),
    },
  ],
  randomPrograms: 6,
  proved: `${row}${mixed}begin WriteLn(Mixed(Table, 1, 2)) end.\n`,
};
