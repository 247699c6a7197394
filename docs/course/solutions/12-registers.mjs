import { mapRoutines } from "nanopas/graph";
import { callerSaved, choicesFor, liveOutOf, readsOf, virtualsOf, withHomes, writesOf } from "nanopas/x86";

/** For each virtual register, the registers, virtual or physical, that it must not share a home with. */
function interferenceOf(routine, virtuals) {
  const neighbours = new Map([...virtuals.keys()].map((key) => [key, new Set()]));
  function connect(one, other) {
    if (one === other) return;
    neighbours.get(one)?.add(other);
    neighbours.get(other)?.add(one);
  }
  const liveOut = liveOutOf(routine);
  for (const [block, { body, end }] of routine.blocks.entries()) {
    const live = liveOut[block];
    for (const node of [...body, end].reverse()) {
      const overwritten = node.kind === "Call" ? callerSaved : writesOf(node);
      for (const key of overwritten) for (const other of live) connect(key, other);
      for (const key of writesOf(node)) live.delete(key);
      for (const key of readsOf(node)) live.add(key);
    }
  }
  return neighbours;
}

/** A guess at how often each register is read or written: ten times more for each loop around the place. */
function spillCostsOf({ blocks }) {
  const costs = new Map();
  for (const { depth, body, end } of blocks)
    for (const key of [...body, end].flatMap((node) => [...readsOf(node), ...writesOf(node)]))
      costs.set(key, (costs.get(key) ?? 0) + 10 ** depth);
  return costs;
}

/** Takes the graph apart, and gives the registers in the order in which they left it. */
function simplify(virtuals, neighbours, costs) {
  const choices = new Map([...virtuals].map(([key, virtual]) => [key, choicesFor(virtual)]));
  // Only a neighbour of the same bank can take one of a register's choices.
  const competes = (key, other) => choices.get(key).includes(choices.get(other)?.[0] ?? other);
  const rivalsOf = (key) => [...neighbours.get(key)].filter((other) => competes(key, other));
  const degrees = new Map([...virtuals.keys()].map((key) => [key, rivalsOf(key).length]));
  const price = (key) => costs.get(key) / degrees.get(key);
  const removed = [];
  while (degrees.size > 0) {
    const left = [...degrees.keys()];
    const easy = left.filter((key) => degrees.get(key) < choices.get(key).length);
    const leaving = easy.length > 0 ? easy : [left.reduce((best, key) => (price(key) < price(best) ? key : best))];
    for (const key of leaving) {
      removed.push(key);
      degrees.delete(key);
      for (const other of rivalsOf(key)) if (degrees.has(other)) degrees.set(other, degrees.get(other) - 1);
    }
  }
  return removed;
}

function allocate(routine) {
  const virtuals = virtualsOf(routine);
  const neighbours = interferenceOf(routine, virtuals);
  const homes = new Map();
  for (const key of simplify(virtuals, neighbours, spillCostsOf(routine)).reverse()) {
    const taken = new Set([...neighbours.get(key)].map((other) => (virtuals.has(other) ? homes.get(other) : other)));
    const home = choicesFor(virtuals.get(key)).find((choice) => !taken.has(choice));
    if (home !== undefined) homes.set(key, home);
  }
  return withHomes(routine, homes);
}

export default {
  name: "my-allocate-registers",
  replace: "allocate-registers",
  run: (program) => mapRoutines(program, allocate),
};
