import fc from "fast-check";
import { expect, test } from "vitest";
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { binaryOf } from "../../../languages/graph/meaning/operations.ts";
import { openText, prove } from "../../../tools/index.ts";
import { runsNow } from "../../testing/effort.ts";
import { withLongMultiplication } from "./high-products.ts";

const digit = fc.oneof(
  fc.constantFrom(0n, 1n, 2n ** 31n - 1n, 2n ** 31n, 2n ** 32n - 1n),
  fc.bigInt(0n, 2n ** 32n - 1n),
);
const int64 = fc.tuple(digit, digit).map(([high, low]) => BigInt.asIntN(64, (high << 32n) + low));

test.runIf(runsNow(true)).each(["smulhi", "umulhi"])("the long form of %s computes the same", (operator) => {
  const block = graph.Block([graph.Binary(0, operator, "i64", 0, 1)], graph.Return(0));
  const routine = graph.Routine("F", "allowed", [0, 1], "i64", ["i64", "i64"], ["a", "b"], [], [block]);
  const { body } = withLongMultiplication(routine).blocks[0];
  expect(body.map((node) => node.operator)).not.toContain(operator);
  const agrees = (a, b) => {
    const values = [a, b];
    for (const node of body)
      values[node.to] =
        node.kind === "Int" ? node.value : binaryOf(node.operator, "i64")(values[node.left], values[node.right]);
    return values[0] === binaryOf(operator, "i64")(a, b);
  };
  fc.assert(fc.property(int64, int64, agrees), { seed: 1, numRuns: 10_000 });
});

test.runIf(runsNow(true))("stackify is proved on divisions by constants", async () => {
  const source = `function F(x: QWord; y: Int64): QWord; noinline; begin F := x div 7 + x mod 10 + QWord(y mod 3) end; begin end.`;
  const { passes } = await prove(openText(source, { target: "wasm32-wasi" }), { pass: "stackify", routine: "F" });
  expect(passes[0].routines).toEqual([{ name: "F", status: "proved" }]);
});
