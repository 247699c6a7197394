import { expect, test } from "vitest";
import { after, expectVerified, shown } from "../../../../properties/testing/pascal.ts";
import { ran, wasm } from "../testing/programs.ts";

test("values with one use become a tree, and constants need no local", () => {
  const text = shown(
    "stackify",
    "procedure P(var a, b: LongInt); noinline; begin a := b + 1 end; var x: LongInt; begin P(x, x) end.",
    wasm,
  );
  expect(text).toContain("(i32.store (local.get $a) (i32.add (i32.load (local.get $b)) (i32.const 1)))");
});

test("a formula of any length gives shallow trees", () => {
  const source = `var x, y: LongInt; begin Read(x); y := x; ${"y := y * 3 + 1;".repeat(3000)} Write(y) end.`;
  const lines = shown("stackify", source, wasm).split("\n");
  expect(Math.max(...lines.map((line) => line.split("i32.mul").length))).toBeLessThan(40);
});

test("the high half of a product divides as the hardware does", () => {
  const divisors = [3, 7, 10, 641, 1000000007, 4294967297, 1234567890123];
  const values = [0n, 1n, -1n, 2n ** 63n - 1n, -(2n ** 63n), 2n ** 32n, -(2n ** 32n) - 1n, 987654321987654321n];
  const writes = divisors.map((divisor) => `WriteLn(x div ${divisor}, ' ', QWord(x) div QWord(${divisor}));`);
  const source = `var x: Int64; begin while not Eof do begin ReadLn(x); ${writes.join("")} end end.`;
  const expected = values.flatMap((x) => divisors.map(BigInt).map((d) => `${x / d} ${BigInt.asUintN(64, x) / d}\n`));
  expect(shown("leave-ssa", source, wasm)).toMatch(/smulhi[^$]*umulhi/);
  expect(ran(source, {}, { input: values.join("\n") }).stdout).toBe(expected.join(""));
});

test("reals round to even, and a masked NaN fails every test", () => {
  const source = `var x, nan: Double; bits: Int64 absolute nan;
    begin SetMXCSR($1F80); Read(x); bits := -1; Write(Round(x), Round(x + 1), Round(-x), Trunc(-x));
    if nan < x then Write('<'); if nan >= x then Halt(2) else Write('!'); while nan <= x do Halt(1) end.`;
  expect(ran(source, {}, { input: "2.5" })).toMatchObject({ status: 0, stdout: "24-2-2!" });
  expectVerified(after("leave-ssa", source, wasm), { input: "2.5" });
});

test.each(["-1", "y"])("the remainder of the lowest Int64 by %s faults, as on x86-64", (divisor) => {
  const source = `var x, y: Int64; begin Read(y); while not SeekEof do begin Read(x); Write(x mod (${divisor})) end end.`;
  expect(ran(source, {}, { input: "-1 7 -9223372036854775808" })).toMatchObject({ status: 200, stdout: "0" });
});
