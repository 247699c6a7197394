import { expect, test } from "vitest";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { languageBreach } from "../../../passes/driver/checking.ts";
import { Compilation } from "../../../passes/driver/compilation.ts";
import { schemaFault } from "../../../passes/driver/schemas.ts";
import { after, edited } from "../../testing/pascal.ts";

const source = `{$mode objfpc}{$H+}
type
  TPair = record a, b: LongInt; end;
  TBase = class procedure Act; virtual; end;
  TDerived = class(TBase) end;
const Primes: array[1..2] of Word = (2, 3);
var count: LongInt; pair: TPair; ratio: Single; text: string; letters: set of Char;
procedure TBase.Act; begin end;
function Add(x, y: LongInt): LongInt; begin Result := x + y end;
procedure Bump(var n: LongInt); begin n := n + 1 end;
function Total(const items: array of Word): LongInt; begin Result := High(items) end;
procedure Around;
label again;
var seen: LongInt; rows: array[0..1] of TPair;
  procedure Inner; begin seen := 77 end;
begin
  again: Inner;
  with rows[count] do a := 1;
  while count < 3 do if count = 1 then Break;
  try Bump(seen) finally WriteLn(text + 'ab') end;
  case count of 1: count := 2; 2: count := 3 end;
  if seen = 0 then goto again
end;
begin
  count := Add(5, 6) + Total(Primes); pair.b := 9; ratio := 0.5; letters := letters + [text[1]]; Around
end.`;

const node = (kind: string, fields: object = {}) => ({ kind, ...fields, span: 0 });
const int = (value: number | string, type: number) => node("Int", { value, type });
const half = node("Real", { value: 0.5, type: builtin.Double });
const block = (...body: object[]) => node("Block", { body });

/** Changes the fields of the nodes of one form that pass a test. */
const on =
  (kind: string, change, where = (_) => true) =>
  (n) =>
    n.kind === kind && where(n) ? { ...n, ...change(n) } : undefined;
const instead = (kind: string, make) => (n) => (n.kind === kind ? make(n) : undefined);
const callOf = (name: string, change) => on("Call", change, (n) => n.callee.name === name);
const named = (kind: string, name: string, change) => on(kind, change, (n) => n.name === name);
const storing = (value: number, change) => on("Assign", change, (n) => n.value.value === value);

const stages = new Map<string, Compilation>();

function breachAfter(pass: string, change) {
  const stage = stages.get(pass) ?? after(pass, source);
  stages.set(pass, stage);
  const program = edited(stage.program, change);
  expect(program).not.toEqual(stage.program);
  expect(schemaFault(stage.builtInLanguage.name, program)).toBeUndefined();
  return languageBreach(new Compilation(stage.plan, program, stage.done));
}

test.each([
  [
    "lower-sets",
    callOf("Add", (n) => ({ args: n.args.slice(1) })),
    "in program.main, Call gives Add 1 arguments, but it takes 2",
  ],
  ["lower-sets", callOf("System.SetUnion", (n) => ({ args: n.args.slice(1) })), "gives System.SetUnion 2 arguments"],
  ["lower-sets", storing(77, () => ({ value: half })), "the value of Assign is Double, but LongInt is expected"],
  [
    "elaborate",
    callOf("Add", (n) => ({ args: n.args.with(1, node("ByValue", { value: half })) })),
    "Double for y, but LongInt",
  ],
  [
    "elaborate",
    callOf("Bump", () => ({ args: [node("ByValue", { value: int(1, builtin.Int64) })] })),
    "a ByValue for n",
  ],
  ["elaborate", callOf("Bump", () => ({ type: builtin.LongInt })), "but Bump returns nothing"],
  ["elaborate", instead("WholeArray", (n) => node("ByRef", { place: n.array })), "a ByRef for items"],
  ["elaborate", named("Direct", "Add", () => ({ name: "Missing" })), "nothing defines Missing"],
  ["elaborate", named("Direct", "Add", () => ({ name: "count" })), "count, which is not a routine"],
  [
    "elaborate",
    instead("Nested", (n) => node("Direct", { name: n.name })),
    "at the top level, but it is inside Around",
  ],
  ["elaborate", on("Nested", () => ({ up: 1 })), "no routine is 1 levels out"],
  ["elaborate", on("Outer", () => ({ local: 99 })), "local 99, which Around lacks"],
  ["elaborate", on("Outer", () => ({ type: builtin.Double })), "uses seen as Double, but it is declared as LongInt"],
  ["elaborate", on("Referent", () => ({ kind: "Local" })), "needs a Referent"],
  ["elaborate", instead("With", (n) => n.body), "outside its With"],
  [
    "elaborate",
    named("Routine", "Add", (n) => ({ parameters: [n.parameters[0], n.parameters[0]] })),
    "x is a parameter twice",
  ],
  ["name-temporaries", instead("Scope", (n) => n.body), "outside its Scope"],
  ["elaborate", instead("Label", () => block()), "which is not marked"],
  ["elaborate", instead("Label", (n) => block(n, n)), "is marked twice"],
  ["elaborate", instead("Goto", (n) => node("TryFinally", { body: n, cleanup: block() })), "enters or leaves a try"],
  ["elaborate", instead("While", (n) => n.body), "Break is outside any loop"],
  ["lower-loops", instead("Region", (n) => n.body), "Leave is outside any Region"],
  ["elaborate", on("Case", (n) => ({ arms: [...n.arms, n.arms[0]] })), "has the label 1 twice"],
  ["elaborate", on("CaseArm", () => ({ labels: [] })), "CaseArm has no label"],
  ["elaborate", on("If", () => ({ condition: half })), "the condition of If is Double, but a Boolean"],
  ["elaborate", named("GlobalVariable", "ratio", () => ({ name: "count" })), "count is defined twice"],
  ["elaborate", named("GlobalVariable", "pair", () => ({ type: builtin.Byte })), "uses pair, of 1 bytes, as TPair"],
  ["elaborate", named("Routine", "program.main", () => ({ name: "main" })), "nothing defines program.main"],
  ["elaborate", storing(77, () => ({ value: int("1".repeat(30), builtin.LongInt) })), "which LongInt cannot hold"],
  ["elaborate", on("Real", () => ({ value: 0.1 })), "which a Single cannot hold exactly"],
  ["elaborate", on("Text", () => ({ text: "abc" })), "has 3 elements, but its length is 2"],
  ["elaborate", named("Field", "b", () => ({ offset: 6 })), "the offset of b in TPair is 6, but must be from 0 to 4"],
  ["elaborate", on("Binary", () => ({ operator: "xor", type: builtin.Double })), "an ordinal or a pointer is expected"],
  ["elaborate", on("Cell", () => ({ offset: 3 })), "the offset of a cell is 3"],
  [
    "elaborate",
    on("Cell", (n) => ({ value: node("Not", { value: n.value, type: builtin.Boolean }) })),
    "is not constant",
  ],
  ["elaborate", named("ClassTable", "TBase", () => ({ parent: "TDerived" })), "is its own ancestor"],
  ["elaborate", named("IntegerType", "LongInt", () => ({ size: 8 })), "type 9 must be the built-in LongInt"],
  ["elaborate", named("RecordType", "TPair", () => ({ align: 3 })), "must be a power of two"],
  [
    "elaborate",
    on("Program", ({ types }) => ({
      types: [
        ...types,
        {
          ...types.find((type) => type.name === "TPair"),
          fields: [node("RecordField", { name: "me", offset: 0, type: types.length })],
        },
      ],
    })),
    "contains itself",
  ],
  ["lay-out-data", named("Data", "Primes", () => ({ size: 2 })), "there are 4 bytes of data, but the size is 2"],
])("%#: after %s, an ill-typed program is refused", (pass, change, message) => {
  expect(breachAfter(pass, change)).toMatchObject({
    invariant: "well-typed",
    message: expect.stringContaining(message),
  });
});

test.each([
  ["a LongWord in a LongInt", storing(77, () => ({ value: int(77, builtin.LongWord) }))],
  ["a Byte in a LongInt", storing(77, () => ({ value: int(77, builtin.Byte) }))],
  ["a small constant in digits", storing(77, () => ({ value: int("77", builtin.LongInt) }))],
  [
    "an address for a var parameter",
    callOf("Bump", ({ args: [{ place }] }) => ({
      args: [node("ByValue", { value: node("AddressOf", { place, type: builtin.Pointer }) })],
    })),
  ],
  [
    "another entry for the same type",
    on("Program", ({ types, definitions }) => ({
      types: [...types, types[builtin.LongInt]],
      definitions: edited(
        definitions,
        on(
          "Int",
          () => ({ type: types.length }),
          (n) => n.type === builtin.LongInt,
        ),
      ),
    })),
  ],
])("%s needs no conversion", (_, change) => {
  expect(breachAfter("elaborate", change)).toBeUndefined();
});
