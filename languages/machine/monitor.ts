/** The ways in which a run is cut short. Each throws, and `run` catches. */
import type { Ending, Experiment, RunTimeInvariant } from "./outcome.ts";

/** A run-time error: the thread goes on in System.Fail. */
export class Trap {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}

export class Stop {
  readonly ending: Ending;

  constructor(ending: Ending) {
    this.ending = ending;
  }
}

/** The reference run has read a byte that was never set. */
export class UnsetRead {
  readonly address: number;

  constructor(address: number) {
    this.address = address;
  }
}

export class Monitor {
  /** Whether this is the reference run, which gives up on what Pascal leaves undefined. */
  readonly watching: boolean;
  /** Whether it also gives up on reading what was never set. */
  readonly tracksUnset: boolean;
  fuel: number;
  /** The span of what is being executed. A family keeps it current, as nearly as it can afford. */
  span = 0;
  /** If a viewer follows the run, a family calls this before each step of a routine that is not the runtime's. */
  readonly announce: ((span: number) => void) | undefined;

  constructor(
    { watchUndefined, isLowered, fuel }: Pick<Experiment, "watchUndefined" | "isLowered" | "fuel">,
    announce?: (span: number) => void,
  ) {
    this.announce = announce;
    this.watching = watchUndefined;
    this.tracksUnset = watchUndefined && !isLowered;
    this.fuel = fuel;
  }

  spend(operations: number): void {
    this.fuel -= operations;
    if (this.fuel < 0) throw new Stop({ kind: "inconclusive", reason: "out of fuel", isExhausted: true });
  }

  giveUp(reason: string): never {
    throw new Stop({ kind: "inconclusive", reason });
  }

  violate(invariant: RunTimeInvariant, message: string): never {
    throw new Stop({ kind: "violated", invariant, message, span: this.span });
  }

  /** Breaks an invariant in a way that the source program can too. In the reference run, no pass can have done it. */
  misuse(invariant: RunTimeInvariant, message: string): never {
    return this.watching ? this.giveUp(message) : this.violate(invariant, message);
  }

  /** Undefined behaviour that a real process would probably, but not surely, end with this run-time error. */
  stray(error: number, reason: string): never {
    if (this.watching) this.giveUp(reason);
    throw new Trap(error);
  }
}
