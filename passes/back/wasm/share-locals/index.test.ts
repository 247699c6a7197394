import { expect, test } from "vitest";
import { after, expectVerified } from "../../../../properties/testing/pascal.ts";
import { wasm } from "../testing/programs.ts";

test("a routine needs no more locals for being long, even inside a loop", () => {
  const locals = (times) => {
    const step = "Read(x); if x > y then y := x * x else Write(x);";
    const source = `procedure P; var x, y: LongInt; begin y := 0; repeat ${step.repeat(times)} until y > 9 end; begin P end.`;
    const { definitions } = after("share-locals", source, { ...wasm, level: 1 }).program;
    return definitions.find(({ name }) => name === "P").localTypes.length;
  };
  expect(locals(200)).toBe(locals(5));
});

test("a giant routine with many live variables keeps them in memory", () => {
  const names = Array.from({ length: 600 }, (_, index) => `v${index}`);
  const each = (statement) => names.map(statement).join("; ");
  const source = `procedure P(n: LongInt); var ${names}: LongInt;
    begin ${each((name) => `n := n * 5 + 1; ${name} := n`)}; ${each((name) => `if Odd(n) then Inc(n, ${name}) else n := n xor ${name}`)};
    Write(n) end; begin P(ParamCount) end.`;
  const start = after("leave-ssa", source, { ...wasm, level: 1 });
  const { localTypes } = start.after("share-locals").program.definitions.find(({ name }) => name === "P");
  expect(localTypes.length).toBeLessThan(100);
  expectVerified(start);
});
