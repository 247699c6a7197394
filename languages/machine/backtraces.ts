/** The services with which the runtime names the line of an error. They read the interpreter's frames, and no table. */
import type { InlinedCalls } from "../data/inlined-calls.ts";
import { baseNameOf, type Place, placesAt } from "../data/places.ts";
import { targetFacts } from "../facts/target.ts";
import type { Machine } from "./machine.ts";
import { service } from "./service.ts";
import type { Activity, Thread } from "./threads.ts";

/** The inlined calls of one of the program's own routines; nothing for the runtime's. */
export type OwnRoutines = (symbol: string) => InlinedCalls | undefined;

function* activitiesOf({ progress, interrupted }: Thread): Generator<Activity> {
  if ("activities" in progress) yield* progress.activities();
  yield* interrupted;
}

export class Backtraces {
  private readonly machine: Machine<unknown>;
  private readonly own: OwnRoutines;
  /** By the address that stands for a point in the code. */
  readonly places = new Map<number, readonly Place[]>();

  constructor(machine: Machine<unknown>, own: OwnRoutines) {
    this.machine = machine;
    this.own = own;
  }

  /** An address for each of the current thread's frames that has a line. */
  *addresses(): Generator<number> {
    const { scheduler, symbols, experiment } = this.machine;
    const { namesCallers } = targetFacts[experiment.target];
    for (const { routine, span } of activitiesOf(scheduler.current)) {
      const calls = this.own(routine);
      const places = calls ? placesAt(routine, span, calls, experiment.sources ?? []) : [];
      if (places.length === 0) continue;
      const address = symbols.constant(`${routine} ${span}`, routine.length + 32);
      this.places.set(address, namesCallers ? places : places.slice(0, 1));
      yield address;
      if (!namesCallers) return;
    }
  }
}

export const backtraceServices = {
  OsCallers: service(["pointer", "pointer"], "pointer", ({ backtraces, memory }, into, room) => {
    let count = 0;
    for (const address of backtraces.addresses()) {
      if (count === room) break;
      memory.storePointer(into + memory.pointerSize * count++, address);
    }
    return count;
  }),
  OsPlaceOf: service(["pointer", "pointer", "pointer"], 8, ({ backtraces, memory, symbols }, address, level, into) => {
    const place = backtraces.places.get(address)?.[level];
    if (!place) return 0;
    const names = [place.routine, baseNameOf(place.file)].map((name) => symbols.constant(name, name.length + 1));
    for (const [field, value] of [...names, place.line].entries())
      memory.storePointer(into + memory.pointerSize * field, value);
    return 1;
  }),
};
