/** The generated code that accepts a program must agree with the schemas that explain a refusal. */
import { expect, test } from "vitest";
import { grammars } from "../../languages/grammars.ts";
import { isProgramOf } from "../../languages/kit/recogniser.ts";
import { after } from "../../properties/testing/pascal.ts";
import { firstMisfit, schemaFault } from "./schemas.ts";

const source = "var i: LongInt; x: Double; begin x := 0.5; for i := 1 to 3 do if i > x then Write('a', x * i) end.";

const oddValues = [undefined, null, -1, 0.5, 9999, "", "7", "x", "\u0100", true, [], [0], [null], {}];

/** For one node of each form: the program with an odd value in each field, and with a field too many. */
function* spoiled(node, rebuild = (changed) => changed, seen = new Set()) {
  const isFirst = !seen.has(node.kind);
  seen.add(node.kind);
  if (isFirst) yield rebuild({ ...node, extra: 0 });
  for (const [name, value] of Object.entries(node)) {
    const withValue = (other) => rebuild({ ...node, [name]: other });
    if (isFirst) yield* oddValues.map(withValue);
    if (value?.kind) yield* spoiled(value, withValue, seen);
    for (const [at, child] of Array.isArray(value) ? value.entries() : [])
      if (child?.kind) yield* spoiled(child, (other) => withValue(value.with(at, other)), seen);
  }
}

test.each(["elaborate", "convert-to-ssa", "encode"])("both judge spoiled programs alike after %s", (pass) => {
  const { program, builtInLanguage } = after(pass, source);
  const grammar = grammars.get(builtInLanguage.name);
  const verdicts = [...spoiled(program)].map((each) => [isProgramOf(grammar, each), firstMisfit(grammar, each)]);
  expect(verdicts.filter(([fits, misfit]) => fits !== (misfit === undefined))).toEqual([]);
  expect(new Set(verdicts.map(([fits]) => fits)).size).toBe(2);
});

test("a definition that has fitted is judged anew in another language, and under a shorter table", () => {
  const { program } = after("elaborate", `type T = 1..2; var t1: T; ${source}`);
  expect(schemaFault("Typed", program)).toBeUndefined();
  expect(schemaFault(after("lower-for", source).builtInLanguage.name, program)).toContain("is not allowed here");
  expect(schemaFault("Typed", { ...program, types: program.types.slice(0, 22) })).toContain("there is no type");
});
