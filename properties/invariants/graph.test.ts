import { expect, test } from "vitest";
import { Ssa } from "../../languages/generated/Ssa.ts";
import { optimisers } from "../../passes/graph/optimise/levels.ts";
import { plainLoops } from "../../passes/graph/testing/plain-loops.ts";
import { stageFromText } from "../../passes/graph/testing/text.ts";
import { openText } from "../../tools/index.ts";
import { brokenInvariants, type edited } from "../testing/pascal.ts";
import { graphGuarantees } from "./graph.ts";

const source = `program T;
  type Pair = record a, b: Int64 end;
  function Twice(x: Int64): Int64; begin Twice := x + x end;
  function F(x, y: Int64): Int64;
  var p: Pair; k, unused, most: Int64;
  begin
    k := 2; unused := x xor y; p.a := k + 3; most := x;
    if y > x then most := y;
    repeat p.a := p.a + x * y + Twice(x * y) until p.a > most;
    F := p.a
  end;
  var g: Int64;
  procedure H(i: LongInt; p: PInt64);
  begin
    repeat g := g + 1 until i > 0;
    repeat p^ := 1; g := p^ div 10 + LongInt(Int64(i)) * g * 1; Break until False;
    if i > 1 then Exit else Exit
  end;
  begin WriteLn(F(2, 3)) end.`;

/** Only other optimisers leave work for these. */
const forLeftovers = ["thread-exceptions", "remove-repeated-tests", "loop-tail-calls", "reload-when-cold"];
const leftovers = `
  routine Tests(p: i64)
  b0:
    thread: i64 := thread block
    pending: i64 := i64[thread + 8]
    if pending <> 0 goto b3 else b1
  b1:
    if pending <> 0 goto b3 else b2
  b2:
    call Endless(p)
    return
  b3:
    return
  routine Square(p: i64)
  b0:
    x: f64 := f64[p]
    if x >= x goto b2 else b1
  b1:
    y: f64 := call System.SignalDouble(2, x, x)
    goto b2
  b2:
    return
  routine Endless(n: i64)
  b0:
    call Endless(n)
    return`;

const own: Record<string, string> = {
  inline: "tiny-calls-inlined",
  "thread-exceptions": "no-needless-exception-test",
  "remove-repeated-tests": "no-repeated-test",
  "loop-tail-calls": "tail-calls-looped",
  "promote-slots": "slots-promoted",
  "propagate-constants": "constants-folded",
  "expand-divisions": "no-constant-divisor",
  "simplify-algebra": "no-identity-operation",
  "tidy-blocks": "no-block-chain",
  "reuse-loads": "no-repeated-load",
  "promote-in-loops": "no-reloaded-counter",
  "number-values": "no-repeated-operation",
  "remove-dead-code": "no-dead-code",
  "straighten-branches": "no-empty-choice",
  "hoist-invariants": "no-invariant-in-loop",
  "propagate-ranges": "counter-checks-decided",
  "unroll-loops": "short-loops-unrolled",
  "canonicalise-loops": "loops-are-canonical",
  "unswitch-loops": "invariant-branch-unswitched",
  vectorise: "fills-vectorised",
  "version-loops": "invariant-check-versioned",
  "widen-counters": "counters-widened",
  "reduce-strength": "products-reduced",
  "reload-when-cold": "no-load-kept-for-signal",
};

test.each(optimisers.map(({ name }) => name))("%s meets its guarantee, and doing nothing does not", (pass) => {
  const text = forLeftovers.includes(pass) ? leftovers : plainLoops[pass];
  const before = text
    ? stageFromText(text, Ssa, { target: "x86_64-linux", optimise: [pass] })
    : openText(source, { optimise: [pass] }).after("convert-to-ssa");
  const given = { before: before.program, setting: before.plan.setting };
  const invariants = graphGuarantees.find((each) => each.pass === pass)?.invariants ?? [];
  const brokenBy = ({ program }: typeof before) =>
    invariants.filter(({ check }) => check(program, given)).map(({ name }) => name);
  expect(brokenBy(before.next())).toEqual([]);
  expect(brokenBy(before)).toEqual([own[pass]]);
});

type Change = Parameters<typeof edited>[1];
const changing =
  (kind: string, change: Change): Change =>
  (node) =>
    node.kind === kind ? { ...node, ...(change(node) as object) } : undefined;

test.each<[string, string, string, Change]>([
  ["a jump to the entry", "graph-well-formed", "leave-ssa", changing("Jump", () => ({ target: 0 }))],
  [
    "a phi with a missing input",
    "graph-well-formed",
    "convert-to-ssa",
    changing("Phi", ({ sources, values }) => ({ sources: sources.slice(1), values: values.slice(1) })),
  ],
  ["a slot that does not exist", "graph-well-formed", "build-cfg", changing("SlotAddress", () => ({ slot: 9 }))],
  ["an operation of the wrong width", "graph-well-typed", "build-cfg", changing("Binary", () => ({ type: "i32" }))],
  ["a store of the wrong width", "graph-well-typed", "build-cfg", changing("Store", () => ({ cell: "u8" }))],
  [
    "a call with an argument missing",
    "graph-well-typed",
    "build-cfg",
    changing("Call", ({ args }) => ({ args: args.slice(1) })),
  ],
  [
    "a block that nothing reaches",
    "blocks-reachable",
    "build-cfg",
    changing("Branch", ({ whenFalse }) => ({ whenTrue: whenFalse })),
  ],
  [
    "a register that is set twice",
    "single-assignment",
    "convert-to-ssa",
    changing("Binary", ({ left }) => ({ to: left })),
  ],
  [
    "a register that is read before it is set",
    "single-assignment",
    "convert-to-ssa",
    changing("Binary", ({ to }) => ({ left: to })),
  ],
])("%s breaks %s", (_, invariant, pass, change) => {
  expect(brokenInvariants(pass, source, change)).toContain(invariant);
});

test("a value from one arm does not dominate the other", () => {
  const arms = "function F(x: Int64): Int64; begin if x > 0 then F := x * 3 else F := x * 5 end; begin end.";
  const crossed = changing("Phi", ({ values }) => ({ values: values.toReversed() }));
  expect(brokenInvariants("convert-to-ssa", arms, crossed)).toEqual(["single-assignment"]);
});
