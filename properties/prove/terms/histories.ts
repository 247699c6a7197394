/** Different histories that leave memory the same. */
import { choose } from "./bits.ts";
import { areApart, isSlot, load, store, variableAt } from "./memory.ts";
import type { Term } from "./term.ts";

/**
 * The same memory, without the stores that change nothing or that a later one overwrites, and with the others in one
 * order where that is free. With `forgetsFrame`, stores into slots go too: nothing sees them once the routine has ended.
 */
export function canonicalMemory(latest: Term, forgetsFrame: boolean): Term {
  const { table } = latest;
  return table.remember(`canonical ${latest.id} ${forgetsFrame}`, () => {
    const stores: Write[] = [];
    let memory = latest;
    for (; memory.operator === "store"; memory = memory.operands[0]) {
      const [earlier, address, value] = memory.operands;
      const variable = variableAt(address);
      table.effort.step(stores.length);
      const isOverwritten = stores.some((later) => later.address === address && later.value.width >= value.width);
      if (isOverwritten || (forgetsFrame && variable && isSlot(variable))) continue;
      // A store that restores what an earlier one overwrote must stay, since the earlier one goes.
      if (earlier.operator === "store" || load(earlier, address, value.width) !== value)
        insert(stores, { address, value });
    }
    const [condition, whenTrue, whenFalse] = memory.operands;
    if (memory.operator === "if")
      memory = choose(condition, canonicalMemory(whenTrue, forgetsFrame), canonicalMemory(whenFalse, forgetsFrame));
    return stores.reduce((earlier, { address, value }) => store(earlier, address, value), memory);
  });
}

interface Write {
  readonly address: Term;
  readonly value: Term;
}

/** Puts a store before the others, then moves it past those that are apart from it and have an older address. */
function insert(stores: Write[], first: Write): void {
  const passes = ({ address, value }: Write): boolean =>
    address.id < first.address.id && areApart(address, value.width, first.address, first.value.width);
  const stop = stores.findIndex((later) => !passes(later));
  stores.splice(stop < 0 ? stores.length : stop, 0, first);
}
