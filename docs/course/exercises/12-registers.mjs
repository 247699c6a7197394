// mov %t, %a; add %t, %b  =>  add eax, ecx
import { mapRoutines } from "nanopas/graph";
import { liveOutOf, readsOf, virtualsOf, withHomes, writesOf } from "nanopas/x86";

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
      // TODO: it is not enough to keep one instruction's operands apart. `live` has what is live just after `node`.
      // A "Call" overwrites more than its result: see `callerSaved`, in "nanopas/x86".
      for (const key of readsOf(node)) for (const other of readsOf(node)) connect(key, other);
      for (const key of writesOf(node)) live.delete(key);
      for (const key of readsOf(node)) live.add(key);
    }
  }
  return neighbours;
}

function allocate(routine) {
  const virtuals = virtualsOf(routine);
  const neighbours = interferenceOf(routine, virtuals);
  const homes = new Map();
  // TODO: take them in an order that leaves the spilling to those that are used least.
  for (const key of neighbours.keys()) {
    // TODO: give it one of `choicesFor(virtuals.get(key))` that no neighbour has, or is. With none, it is spilled.
    homes.set(key, undefined);
  }
  return withHomes(routine, homes);
}

export default {
  name: "my-allocate-registers",
  replace: "allocate-registers",
  run: (program) => mapRoutines(program, allocate),
};
