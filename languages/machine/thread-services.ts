import type { Machine } from "./machine.ts";
import { type ServiceDefinition, service, suspended } from "./service.ts";
import type { Word } from "./word.ts";

/** Lets the next thread run; this one gets the result when its turn comes again. */
function endTurn({ scheduler }: Machine<unknown>, result: Word): Word | typeof suspended {
  if (scheduler.isAlone) return result;
  scheduler.current.result = result;
  return suspended;
}

export const threadServices: Record<string, ServiceDefinition> = {
  OsStartThread: {
    parameters: ["pointer", "pointer", 64],
    result: 64,
    perform: (machine, [entry, argument, stackSize]) =>
      endTurn(machine, machine.startThread(Number(entry), argument, Number(stackSize)).id),
  },
  OsEndThread: service([], 0, (machine) => {
    machine.endThread();
    return suspended;
  }),
  OsJoinThread: service([64], 0, ({ threads, scheduler, monitor }, id) => {
    const thread = threads[id - 1] ?? monitor.giveUp("the program waits for what is not a thread");
    if (thread.ended) return 0;
    scheduler.wait(thread, -1);
    return suspended;
  }),
  OsWait: service(["pointer", 32, 64], 8, ({ memory, scheduler }, cell, expected, milliseconds) => {
    if (memory.load(cell, 4, true) !== expected) return 1;
    scheduler.wait(cell, milliseconds);
    return suspended;
  }),
  OsSleep: service([64], 64, ({ scheduler }, nanoseconds) => {
    const neverWoken = 0;
    scheduler.wait(neverWoken, Math.ceil(nanoseconds / 1e6));
    return suspended;
  }),
  OsWake: service(["pointer", 32], 0, ({ scheduler }, cell, count) => scheduler.wake(cell, count)),
  OsYield: service([], 0, (machine) => endTurn(machine, 0)),
};

/**
 * An operation on a reference count or on one of the runtime's own locks does not end the turn: how many of those a
 * program does depends on how far it has been lowered.
 */
const atomic = (
  bits: 32 | 64,
  operands: number,
  update: (old: Word, ...operands: Word[]) => Word,
): ServiceDefinition => ({
  parameters: ["pointer", ...new Array<32 | 64>(operands).fill(bits)],
  result: bits,
  perform(machine, [address, ...values]) {
    const { memory, heap, symbols } = machine;
    const cell = Number(address);
    const old = memory.load(cell, bits / 8, true);
    memory.store(cell, bits / 8, update(old, ...values));
    return heap.isCount(cell) || symbols.isRuntimeData(cell) ? old : endTurn(machine, old);
  },
});

const atomicsOf = (bits: 32 | 64): Record<string, ServiceDefinition> => ({
  [`atomicAdd${bits}`]: atomic(bits, 1, (old, amount) => BigInt(old) + BigInt(amount)),
  [`atomicSwap${bits}`]: atomic(bits, 1, (_, value) => value),
  [`atomicCompareSwap${bits}`]: atomic(bits, 2, (old, value, expected) => (old === expected ? value : old)),
});

export const atomicServices: Record<string, ServiceDefinition> = { ...atomicsOf(32), ...atomicsOf(64) };
