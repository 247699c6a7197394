/** The random programs' loops seldom mix widths and signs enough. These do little else, and run on the machine. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { targets } from "../../../../languages/facts/target.ts";
import { canExecute } from "../../../../tools/host/execute.ts";
import { evaluate, openText, showExplanations } from "../../../../tools/index.ts";

const types = ["Byte", "ShortInt", "Word", "SmallInt", "LongInt", "LongWord", "Int64"];
const type = fc.constantFrom(...types);
const element = fc.tuple(type, fc.constantFrom("i", "i - 1", "i + 1")).map(([name, index]) => `in${name}[${index}]`);
const literal = fc.constantFrom(1, 2, 3, 7, 100, 127, 128, 255, 256, 32767, 65535, "(-1)", "(-128)", "(-40000)");
const leaf = fc.oneof({ arbitrary: element, weight: 6 }, literal, fc.constantFrom("i", "small", "large"));
const relation = fc.constantFrom("<", "<=", ">", ">=", "=", "<>");

function expression(depth: number) {
  if (depth === 0) return leaf;
  const part = expression(depth - 1);
  return fc.oneof(
    element,
    fc.tuple(part, fc.constantFrom("+", "-", "+", "and", "or", "xor"), part).map((words) => `(${words.join(" ")})`),
    fc.tuple(type, part, fc.constantFrom("*"), leaf).map(([name, ...words]) => `${name}(${words.join(" ")})`),
    fc
      .tuple(part, fc.constantFrom("shr", "shl", "div", "mod"), fc.constantFrom(1, 2, 4, 8, 3, 9, 16))
      .map((words) => `(${words.join(" ")})`),
    fc.tuple(fc.constantFrom(...types, "Abs", "-", "not "), part).map(([name, value]) => `(${name}(${value} + zero))`),
    fc.tuple(part, relation, element).map((words) => `Ord(${words.join(" ")})`),
  );
}

const [value, simple] = [expression(2), expression(1)];
const condition = fc.tuple(element, relation, simple).map((words) => words.join(" "));
const statement = fc.oneof(
  value.map((v) => `target[i] := ${v}`),
  fc.tuple(condition, simple, simple).map(([test, a, b]) => `if ${test} then target[i] := ${a} else target[i] := ${b}`),
  fc
    .tuple(simple, relation, literal)
    .map(([v, test, limit]) => `t := ${v}; if t ${test} ${limit} then t := ${limit}; target[i] := t`),
  fc.tuple(fc.constantFrom("+", "-", "xor", "or", "and"), value).map(([operator, v]) => `r := r ${operator} ${v}`),
  fc.tuple(condition, simple).map(([test, v]) => `if ${test} then r := r + ${v}`),
  fc.tuple(simple, fc.constantFrom("<", ">", ">=")).map(([v, test]) => `t := ${v}; if t ${test} r then r := t`),
  fc
    .tuple(fc.constantFrom("singles", "doubles"), simple)
    .map(([reals, v]) => `${reals}[i] := ${v} * half + singles[i]`),
);
const kernel = fc.tuple(type, type, statement, fc.constantFrom("1 to n", "n downto 1"));

function programOf(kernels) {
  const routines = kernels.map(
    ([stored, held, body, range], index) => `
    procedure K${index}(n, small, large: LongInt); noinline;
    var i: LongInt; t, r, last: ${held}; target: array[0..71] of ${stored};
    begin
      FillChar(target, SizeOf(target), 0); r := ${held}(large);
      for i := ${range} do begin ${body} end;
      last := r; Mix(target, SizeOf(target)); Mix(last, SizeOf(last)); Mix(singles, SizeOf(singles)); Mix(doubles, SizeOf(doubles))
    end;`,
  );
  // Each round of the main program has values of another size, so that some keep to what the vectoriser hopes.
  const fill = types.map((name) => `in${name}[i] := ${name}(SarInt64(Next, 64 - bits[round]));`);
  return `{$mode objfpc}{$warnings off}
    const zero = 0; half: Single = 0.5; bits: array[0..4] of Byte = (2, 8, 17, 27, 64);
    var ${types.map((name) => `in${name}: array[0..71] of ${name};`).join(" ")}
      singles: array[0..71] of Single; doubles: array[0..71] of Double; seed: Int64 = 1; sum: LongWord; i, round: LongInt;
    function Next: Int64; begin seed := seed * 6364136223846793005 + 1442695040888963407; Result := seed end;
    procedure Mix(var data; size: LongInt); noinline; var i: LongInt;
    begin for i := 0 to size - 1 do sum := sum * 31 + PByte(@data)[i] end;
    ${routines.join("")}
    begin
      for round := 0 to 4 do begin
        for i := 0 to 71 do begin ${fill.join(" ")} end;
        ${kernels.map((_, index) => `sum := 0; FillChar(singles, SizeOf(singles), 0); K${index}(66 + round, 5 - 3 * round, LongInt(SarInt64(Next, 64 - bits[round]))); WriteLn('K${index} ', sum);`).join("\n")}
      end
    end.`;
}

test.each(targets.filter(canExecute))("on %s, lanes give what registers give", (target) => {
  const seed = Number(process.env.NANOPAS_SEED ?? 1) + targets.indexOf(target);
  const kernels = fc.sample(fc.noBias(kernel), { seed, numRuns: Number(process.env.NANOPAS_RUNS ?? 50) });
  const source = programOf(kernels);
  const finished = (stage) => evaluate(stage.advanceTo(stage.plan.steps.length));
  const expected = finished(openText(source, { target, level: 0 }));
  const start = openText(source, { target }).after("unswitch-loops");
  expect(expected.ending).toEqual({ kind: "exited", status: 0 });
  expect(showExplanations(start).match(/: vectorised/g).length).toBeGreaterThan(kernels.length / 4);
  const lines = new Set(expected.stdout.split("\n"));
  const { stdout } = finished(start);
  const wrong = stdout.split("\n").filter((line) => !lines.has(line));
  expect(wrong.map((line) => kernels[Number.parseInt(line.slice(1), 10)].join(" | "))).toEqual([]);
  expect(stdout).toBe(expected.stdout);
});
