import { expect, test } from "vitest";
import { Dice } from "../../../properties/generator/dice.ts";
import { analyse, livenessOf, mayChange, solveBackward, solveForward } from "../../../tools/graph.ts";
import { graphFromText } from "../testing/text.ts";
import { dominatorsOf } from "./dominators.ts";
import { flowAlong } from "./flow.ts";

/** With unreachable blocks, endless loops and cycles that have several entries. */
const randomFlows = Array.from({ length: 200 }, (_, seed) => {
  const dice = new Dice(seed);
  const size = dice.between(2, 12);
  return flowAlong(dice.several(size, size, () => [...new Set(dice.several(0, 3, () => dice.between(1, size - 1)))]));
});

/** Facts are sets of blocks, as bits. */
const collecting = { equal: Object.is, transfer: (block, set) => set | (1 << block) };
const setOf = (blocks) => [...blocks].reduce((set, block) => set | (1 << block), 0);

test("a forward problem finds the dominators", () => {
  for (const flow of randomFlows) {
    const { dominates } = dominatorsOf(flow);
    const { atEnd } = solveForward(flow, { ...collecting, entry: 0, join: (one, other) => one & other });
    const above = (block) => setOf(flow.order.filter((other) => dominates(other, block)));
    expect(atEnd).toEqual(flow.rank.map((rank, block) => (rank < 0 ? undefined : above(block))));
  }
});

test("a backward problem finds what each block can reach, along the edges that it allows", () => {
  const allows = (source, target) => (source + 2 * target) % 3 > 0;
  for (const flow of randomFlows) {
    const along = (source, target, set) => (allows(source, target) ? set : undefined);
    const { atStart } = solveBackward(flow, {
      ...collecting,
      exit: 0,
      bottom: 0,
      join: (one, other) => one | other,
      along,
    });
    for (const block of flow.order) {
      const reached = new Set([block]);
      for (const from of reached) for (const to of flow.successors[from]) if (allows(from, to)) reached.add(to);
      expect(atStart[block]).toBe(setOf(reached));
    }
  }
});

test("widening ends a rise, and the bound that the loop tests is then won back", () => {
  // The fact is a counter's greatest value. Block 1 adds one, and repeats while it is below a billion.
  const { atStart } = solveForward(flowAlong([[1, 3], [1, 2], [], []]), {
    ...{ entry: 0, join: Math.max, equal: Object.is },
    transfer: (block, most) => (block === 1 ? most + 1 : most),
    along: (source, target, most) => (target === 3 ? undefined : source === target ? Math.min(most, 1e9 - 1) : most),
    widen: (previous, next) => (next > previous ? Infinity : previous),
  });
  expect(atStart).toEqual([0, 1e9 - 1, 1e9, undefined]);
});

test("widening makes every cycle end, in both directions", () => {
  const rising = {
    join: Math.max,
    equal: Object.is,
    transfer: (_, count) => count + 1,
    widen: (previous, next) => (next > previous ? Infinity : previous),
  };
  for (const flow of randomFlows) {
    const solutions = [
      solveForward(flow, { ...rising, entry: 0 }),
      solveBackward(flow, { ...rising, exit: 0, bottom: 0 }),
    ];
    for (const block of flow.order.filter((block) => flow.successors[block].includes(block)))
      expect(solutions.map(({ atStart }) => atStart[block])).toEqual([Infinity, Infinity]);
  }
});

const [counting] = graphFromText(`routine F(first: i32, last: i32, p: i64): i32
b0:
  goto b1
b1:
  i: i32 := phi(b0: first, b1: next)
  next: i32 := i + last
  i32[p + 4] := i
  seen: i32 := i32[p]
  i32[p + 2] := seen
  call G()
  if next < last goto b1 else b2
b2:
  return i
`).definitions;

test("a phi's input is live only on its own edge", () => {
  const { liveIn, liveOut } = livenessOf(counting);
  const names = (live) =>
    [...live]
      .map((register) => counting.registerNames[register])
      .sort()
      .join(" ");
  expect(liveIn.map(names)).toEqual(["first last p", "last p", "i"]);
  expect(liveOut.map(names)).toEqual(["first last p", "i last next p", ""]);
});

test("an analysis knows a loop's edges, where registers are set, and what may change a load", () => {
  const { entriesOf, latchesOf, blockOf, definitions } = analyse(counting);
  const { body } = counting.blocks[1];
  expect([entriesOf(1), latchesOf(1), blockOf(counting.parameters[0]), blockOf(body[1].to)]).toEqual([[0], [1], 0, 1]);
  expect(body.map((instruction) => mayChange(instruction, body[3], definitions))).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
});
