/** The folder and the interpreters share this arithmetic, so it is held to two others: the x87, and the runtime's own. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { canExecute } from "../../tools/host/execute.ts";
import { evaluate, openText } from "../../tools/index.ts";
import { targets } from "../facts/target.ts";
import { add, divide, int64Of, multiply, order, squareRoot, subtract } from "./arithmetic.ts";
import { fromInteger, infinity, isOrdinary, narrowed, signed } from "./extended.ts";
import { fromLiteral, toLiteral } from "./literals.ts";

const field = fc.oneof(fc.integer({ min: 16313, max: 16453 }), fc.nat(32766), fc.constantFrom(0, 1, 32766));
const fraction = fc.oneof(fc.bigInt(0n, 2n ** 63n - 1n), fc.constantFrom(0n, 1n, 1n << 10n, 1n << 62n, 2n ** 63n - 1n));
const finite = fc
  .tuple(field, fraction)
  .map(([high, low]) => (BigInt(high) << 64n) | (high > 0 ? 1n << 63n : 0n) | low);
const size = fc.oneof({ arbitrary: finite, weight: 20 }, { arbitrary: fc.constant(infinity), weight: 1 });
const extended = fc.tuple(fc.boolean(), size).map(([negative, bits]) => signed(negative, bits));

const source = `type TBits = packed record case Byte of 0: (Value: Extended); 1: (Low: QWord; High: Word) end;
  var a, b: TBits; d: Double; s: Single;
  procedure Show(x: Extended); var r: TBits; begin r.Value := x; Write(HexStr(r.High, 4), HexStr(r.Low, 16), ' ') end;
  begin
    Set8087CW($137F);
    while not Eof do begin
      ReadLn(a.High, a.Low, b.High, b.Low); d := a.Value; s := a.Value;
      Show(a.Value + b.Value); Show(a.Value - b.Value); Show(a.Value * b.Value); Show(a.Value / b.Value);
      Show(Sqrt(a.Value)); Show(d); Show(s); Show(Trunc(a.Value)); Show(Round(a.Value));
      WriteLn(Ord(a.Value < b.Value))
    end
  end.`;

function row([a, b]) {
  const wholes = ["trunc", "round"].map((way) => fromInteger(int64Of(a, way) ?? -(2n ** 63n)));
  const operated = [add, subtract, multiply, divide].map((operation) => operation(a, b));
  const results = [...operated, squareRoot(a), narrowed(a, 8), narrowed(a, 4), ...wholes];
  return [...results.map((bits) => bits.toString(16).toUpperCase().padStart(20, "0")), Number(order(a, b) < 0)].join(
    " ",
  );
}

test.each(targets.filter(canExecute))("every bit is what a program on %s computes", (target) => {
  const pairs = fc.sample(fc.tuple(extended, extended), { numRuns: 2000, seed: 1 });
  const input = pairs
    .map((pair) => pair.flatMap((bits) => [bits >> 64n, BigInt.asUintN(64, bits)]).join(" "))
    .join("\n");
  const start = openText(source, { target });
  const { stdout } = evaluate(start.advanceTo(start.plan.steps.length), { input });
  expect(stdout.trimEnd().split("\n")).toEqual(pairs.map(row));
});

test("a literal gives its value back", () => {
  const survives = fc.property(extended.filter(isOrdinary), (value) => fromLiteral(toLiteral(value)) === value);
  fc.assert(survives, { numRuns: 200, seed: 1 });
});
