/** The parts of a routine's variables that it reads and that start unset. A set of them is a bigint, with a bit for each. */
import { hasOperators, type Types } from "../../../languages/facts/representation.ts";
import type { Flow, Step } from "../flow/flow.ts";
import { overlap, type Part, type VariableKey } from "../flow/parts.ts";

/** What other routines mean for this one. */
export interface Neighbours {
  /** The variables that its nested routines write. They count as set from the first call on. */
  readonly shared: ReadonlySet<VariableKey>;
  /** The routines from which no path returns. This one is added if it is such. */
  readonly neverReturning: Set<string>;
}

export class Watched {
  private readonly bits = new Map<Part, bigint>();
  private readonly byVariable = new Map<VariableKey, Part[]>();
  private readonly setByWrites = new Map<Part, bigint>();
  private readonly setByCalls: bigint = 0n;

  constructor({ routine, result, blocks }: Flow, types: Types, { shared }: Neighbours) {
    const given = new Set<VariableKey>(
      routine.parameters.flatMap((each) => (each.kind === "RefParameter" && each.mode === "out" ? [] : each.local)),
    );
    const read = new Set<Part>(result ? [result] : []);
    for (const { steps } of blocks) for (const step of steps) if (step.kind === "read") read.add(step.part);
    for (const part of read) {
      const { variable, root, size } = part;
      // A global starts as zero.
      const startsUnset = typeof variable === "number" && !given.has(variable);
      if (!startsUnset || size === 0 || hasOperators(types, root.type)) continue;
      this.bits.set(part, 1n << BigInt(this.bits.size));
      if (!this.byVariable.has(variable)) this.byVariable.set(variable, []);
      this.byVariable.get(variable)?.push(part);
      if (shared.has(variable)) this.setByCalls |= this.bitOf(part);
    }
  }

  /** Zero for a part that is not watched. */
  bitOf(part: Part): bigint {
    return this.bits.get(part) ?? 0n;
  }

  isMissing(part: Part, set: bigint): boolean {
    const bit = this.bits.get(part);
    return bit !== undefined && (set & bit) === 0n;
  }

  /** A write to any byte of a part sets it. */
  setBy(step: Step): bigint {
    if (step.kind === "call") return this.setByCalls;
    if (step.kind !== "write" || !step.part) return 0n;
    const written = step.part;
    const set =
      this.setByWrites.get(written) ??
      (this.byVariable.get(written.variable) ?? [])
        .filter((part) => overlap(part, written))
        .reduce((bits, part) => bits | this.bitOf(part), 0n);
    this.setByWrites.set(written, set);
    return set;
  }
}
