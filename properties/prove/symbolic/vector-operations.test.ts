/** The terms for the vector instructions, against the interpreter. */
import { expect, test } from "vitest";
import { vectorOperationOf } from "../../../languages/graph/meaning/vectors.ts";
import { forEachOperand } from "../../../languages/graph/operands.ts";
import { hasRealLanes, isVector, vectors } from "../../../languages/graph/vectors.ts";
import { vectorOperations } from "../../../passes/graph/testing/vector-programs.ts";
import { Dice } from "../../generator/dice.ts";
import { runsNow } from "../../testing/effort.ts";
import { Effort } from "../effort.ts";
import { coneOf } from "../smt/cone.ts";
import { compute, isComputation } from "../terms/compute.ts";
import { lanesOf } from "../terms/lanes.ts";
import { type Term, Terms } from "../terms/term.ts";
import { normalised } from "../terms/widest.ts";
import { vectorValueOf } from "./vector-operations.ts";

/** Which lanes hold a NaN is tested with the scalars. */
const onIntegers = vectorOperations.filter(([result, operands]) =>
  [result, ...operands].every((type) => (isVector(type) ? !hasRealLanes(type) : type[0] === "i")),
);

const bytes = [0n, 0n, 1n, 0x7fn, 0x80n, 0xffn, 0xffn, 0x35n];

function bitsOf(root: Term, given: Map<Term, bigint>) {
  const values = new Map(given);
  for (const term of coneOf([root], () => true, Infinity).terms) {
    const { operator, operands, constant } = term;
    if (operator === "constant") values.set(term, constant);
    else if (isComputation(operator))
      values.set(
        term,
        compute(
          term,
          operator,
          operands.map((each) => values.get(each)),
        ),
      );
  }
  return BigInt.asUintN(root.width, values.get(root));
}

test("chains of instructions, on lanes of any type, come to the interpreter's bits", () => {
  for (let seed = 0; seed < (runsNow(true) ? 60 : 600); seed++) {
    const dice = new Dice(seed);
    const table = new Terms(new Effort());
    const given = new Map<Term, bigint>();
    const input = (width: number) => {
      const bits = Array.from({ length: width / 8 }, () => dice.pick(bytes)).reduce((all, byte) => (all << 8n) | byte);
      const term = table.unknown(width);
      given.set(term, BigInt.asIntN(width, bits));
      return { term, word: width === 32 ? Number(given.get(term)) : width === 64 ? given.get(term) : bits };
    };
    const made = [input(128), input(128)];
    for (let count = 0; count < 8; count++) {
      const [result, types, make] = dice.pick(onIntegers);
      const operands = types.map((type) =>
        isVector(type) ? dice.pick(made.slice(-3)) : input(type === "i64" ? 64 : 32),
      );
      const node = make(9, ...operands.keys());
      const words = [];
      forEachOperand(node, (register) => words.push(operands[register].word));
      const word = vectorOperationOf(node, types[0])(...words);
      const term = vectorValueOf(
        node,
        table,
        (register) => operands[register].term,
        (lane) => lane,
      );
      expect(bitsOf(term, given), `seed ${seed}: ${JSON.stringify(node)}`).toBe(
        BigInt.asUintN(term.width, BigInt(word)),
      );
      if (!isVector(result)) continue;
      made.push({ term, word });
      const lane = dice.pick(lanesOf(term, 8 * vectors[result].laneBytes));
      expect(bitsOf(normalised(lane), given), `seed ${seed}`).toBe(bitsOf(lane, given));
    }
  }
});
