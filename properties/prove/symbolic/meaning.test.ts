/** The prover's terms, and what the solver is told of them, against the interpreter. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { nilZone } from "../../../languages/facts/runtime.ts";
import { graphFromText } from "../../../passes/graph/testing/text.ts";
import { loadSolver } from "../../../tools/host/z3.ts";
import { runsNow } from "../../testing/effort.ts";
import { Effort } from "../effort.ts";
import { Lockstep } from "../lockstep/lockstep.ts";
import { pairNone } from "../lockstep/loop-pairs.ts";
import { Oracle } from "../lockstep/oracle.ts";
import { graphEngine, signatureOf } from "../replay/engines.ts";
import { layoutOf, zones } from "../replay/layout.ts";
import { Runner } from "../replay/runner.ts";
import { ask } from "../smt/ask.ts";
import { bitVectors } from "../smt/bit-vectors.ts";
import { coneOf } from "../smt/cone.ts";
import { integers } from "../smt/integers.ts";
import { compute, isComputation } from "../terms/compute.ts";
import { highHalfByDigits } from "../terms/long-multiplication.ts";
import { compareReals, realArithmetic } from "../terms/reals.ts";
import { type Term, Terms } from "../terms/term.ts";
import { denseRoutines, edges } from "../testing/dense-routines.ts";
import * as literal from "../testing/literal-terms.ts";
import { conjunctionOf } from "./path.ts";

const solver = await loadSolver();
const scale = runsNow(true) ? 1 : 12;
const context = { target: "x86_64-linux", hasThreads: false, sizeOf: () => 16, bodyOf: () => undefined } as const;
const [other] = graphFromText("routine F(a: i32, b: i64, p: i64, q: i64): i64\nb0:\nreturn q").definitions;

const integer = fc.oneof(fc.constantFrom(...edges), fc.bigInt(-9n, 9n), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n));
/** Into the heap or into g, so that pointers overlap each other and the global; or nil. */
const pointer = fc.oneof(
  { weight: 12, arbitrary: fc.bigInt(0n, 9n).map((offset) => BigInt(zones.heap.start) + offset) },
  { weight: 6, arbitrary: fc.constant(BigInt(zones.symbols.start)) },
  fc.constant(0n),
);
const inputs = fc.noBias(fc.tuple(integer, integer, pointer, pointer));
const initialByte = (address: number) => (address * 37) % 67;

/** Thrown where the language leaves a value open. */
const unspecified = new Error();

function evaluator(given: Map<Term, bigint>, addressOf: (name: string) => number) {
  const values = new Map([...given].map(([term, value]) => [term, BigInt.asIntN(term.width, value)]));
  function byteIn({ operator, operands: [first, second, third] }: Term, address: bigint): bigint {
    if (operator === "if") return byteIn(evaluate(first) ? second : third, address);
    if (operator !== "store") return operator === "zeros" ? 0n : BigInt(initialByte(Number(address)));
    const offset = address - evaluate(second);
    return offset >= 0n && offset < third.width / 8
      ? (evaluate(third) >> (8n * offset)) & 255n
      : byteIn(first, address);
  }
  function work(term: Term): bigint | undefined {
    const { operator, operands, name } = term;
    if (operator === "constant") return term.constant;
    if (operator === "variable") return BigInt(addressOf(name));
    if (operator === "if") return evaluate(operands[evaluate(operands[0]) ? 1 : 2]);
    if (operator === "fails") return name.length < 6 && evaluate(operands[0]) < nilZone ? 1n : 0n;
    if (isComputation(operator)) return compute(term, operator, operands.map(evaluate));
    const bytes = Array.from({ length: term.width / 8 }, (_, at) =>
      byteIn(operands[0], evaluate(operands[1]) + BigInt(at)),
    );
    return bytes.reduceRight((bits, byte) => (bits << 8n) | byte);
  }
  function evaluate(term: Term): bigint {
    const value = values.get(term) ?? work(term);
    if (value === undefined) throw unspecified;
    const signed = BigInt.asIntN(term.width, value);
    if (signed < term.least || signed > term.greatest) throw new Error(`a ${term.operator} is out of its range`);
    return values.set(term, signed).get(term);
  }
  return { evaluate, values };
}

/** Held against a routine that does nothing, the obligations are what this one returns and how it faults. */
function symbolically(text: string) {
  const before = graphFromText(text).definitions.find(({ kind }) => kind === "Routine");
  const claim = { before, after: other, context, sharedSlots: 0 };
  const tactics = { pairLoops: () => pairNone, rounds: 3, isThorough: false };
  const lockstep = new Lockstep(claim, new Terms(new Effort()), new Oracle(solver, 64), tactics);
  const obligations = [...lockstep.obligations()];
  const addresses = layoutOf(claim);
  addresses.symbol("g");
  const addressOf = (name) => (name[0] === "@" ? addresses.symbol(name.slice(1)) : addresses.slot(0));

  function predict(args: bigint[]) {
    const { evaluate, values } = evaluator(new Map(lockstep.args.map((term, at) => [term, args[at]])), addressOf);
    const termOf = (doubt) =>
      obligations.find((each) => each.doubt.includes(doubt) && evaluate(conjunctionOf(each.path)))?.before;
    const code = termOf("fault alike") && evaluate(termOf("fault alike"));
    return { outcome: code ? `error ${code}` : `${evaluate(termOf("results"))}`, values };
  }
  function run(args: bigint[]) {
    const backing = { initialByte, touch() {} };
    const runner = new Runner({
      ...context,
      engine: graphEngine(before),
      signature: signatureOf(before),
      addresses,
      backing,
    });
    runner.start(args.map((each) => BigInt.asUintN(64, each)));
    const action = runner.nextAction(0, 100_000);
    return action.kind === "fault" ? `error ${action.code}` : `${action.args[0]}`;
  }
  return { predict, run };
}

function unlessUnspecified<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error !== unspecified) throw error;
  }
}

test("a routine's terms come to what the interpreter returns or faults with, and each stays in its range", () => {
  const seen = { results: 0, faults: 0 };
  fc.assert(
    fc.property(denseRoutines, fc.array(inputs, { minLength: 6, maxLength: 6 }), (text, some) => {
      const { predict, run } = symbolically(text);
      for (const args of some) {
        const { outcome } = unlessUnspecified(() => predict(args)) ?? {};
        if (outcome === undefined) continue;
        expect(outcome).toBe(run(args));
        seen[outcome.startsWith("error") ? "faults" : "results"]++;
      }
    }),
    { seed: scale, numRuns: 200 * scale },
  );
  expect(seen.results).toBeGreaterThan(600 * scale);
  expect(seen.faults).toBeGreaterThan(60 * scale);
});

test.each(["smulhi", "umulhi"] as const)("long multiplication gives %s", (operator) => {
  const table = new Terms(new Effort());
  const [a, b] = [table.unknown(64), table.unknown(64)];
  const [byDigits, whole] = [highHalfByDigits(operator, a, b), literal.binary(operator, "i64", a, b)];
  fc.assert(
    fc.property(integer, integer, (x, y) => {
      const { evaluate } = evaluator(
        new Map([
          [a, x],
          [b, y],
        ]),
        Number,
      );
      expect(evaluate(byDigits)).toBe(evaluate(whole));
    }),
    { seed: 1, numRuns: 3000 * scale, examples: edges.flatMap((x) => edges.map((y): [bigint, bigint] => [x, y])) },
  );
});

const all = (roots: Term[]) => coneOf(roots, () => true, Infinity);

test.each([
  ["bit-vectors", bitVectors(64, { arithmetic: true })],
  ["integers", integers({ arithmetic: true })],
])("over %s, the solver finds that each operation gives its value and no other", (_, theory) => {
  const said = new Set<string>();
  fc.assert(
    fc.property(denseRoutines, inputs, (text, args) => {
      const { values } = unlessUnspecified(() => symbolically(text).predict(args)) ?? { values: new Map() };
      const isSaid = (term) =>
        isComputation(term.operator) &&
        term.operands.every((each) => values.has(each)) &&
        theory.define(term, () => "x");
      const terms = [...values.keys()].filter(isSaid).slice(0, 60);
      fc.pre(terms.length > 0);
      const has = (term) => literal.equal(term, term.table.constant(term.width, values.get(term)));
      // Each gets operands of its own, so that none rests on another's being right.
      const [facts, claims] = [[], []];
      for (const term of terms) {
        const operands = term.operands.map((each) =>
          each.operator === "constant" ? each : term.table.unknown(each.width, each),
        );
        const copy = term.table.make(term.operator, term.width, operands, term);
        for (const [at, operand] of operands.entries()) values.set(operand, values.get(term.operands[at]));
        values.set(copy, values.get(term));
        facts.push(...operands.map(has));
        claims.push(has(copy));
        said.add(term.operator);
      }
      const answerTo = (goal) =>
        ask(solver, { conditions: [...facts, goal], cone: all([...facts, goal]), theory }).kind;
      const claim = claims.reduce(literal.and);
      expect([answerTo(claim), answerTo(literal.not(claim))]).toEqual(["yes", "no"]);
    }),
    { seed: scale, numRuns: 12 * scale },
  );
  expect(said.size).toBeGreaterThan(scale > 1 ? 16 : 9);
});

test.runIf(runsNow(false)).each([32, 64])(
  "the tests for NaN and for finiteness are those of IEEE 754 at %i bits",
  (width) => {
    const x = new Terms(new Effort()).unknown(width);
    for (const value of [x, realArithmetic("sub", x, x)]) {
      const differ = literal.not(
        literal.equal(compareReals("le", value, value), literal.holds("le", "f", value, value)),
      );
      const theory = bitVectors(64, { arithmetic: true });
      expect(ask(solver, { conditions: [differ], cone: all([differ]), theory }).kind).toBe("no");
    }
  },
);
