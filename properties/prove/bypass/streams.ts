/**
 * Why nothing faults in a vector loop, nor in the old rounds that it stands for: each access is to a cell that the
 * round before the loop used, or to an element of a stream, which goes on from such a cell by its own size in every
 * round.
 */
import { Unproved } from "../effort.ts";
import type { Variables } from "../symbolic/variables.ts";
import { variableAt } from "../terms/memory.ts";
import { plus, subtract, times } from "../terms/sums.ts";
import { isConstant, type Term } from "../terms/term.ts";
import { low } from "../terms/widths.ts";
import { repeats } from "./entrance.ts";
import type { Start } from "./induction.ts";
import type { Access } from "./walker.ts";

const doubt = "a loop's second version may access what the old one did not";

/** The bytes that a stream covers in the rounds that are done at once. */
interface Window {
  readonly lowest: Term;
  readonly size: number;
  readonly writes: boolean;
}

/** `rounds` has the accesses that each of the old rounds is sure to make, and `made` those before the loop. */
function windowsOf(
  rounds: readonly (readonly Access[])[],
  made: readonly Access[],
  { done, demands }: Start,
): Window[] {
  return rounds[0].flatMap((access) => {
    const { node, address, width, writes } = access;
    const size = width / 8;
    const stride = [size, -size].find((each) =>
      rounds.every((round, at) =>
        round.some(
          (other) => other.node === node && other.address === plus(address, at * each) && other.writes === writes,
        ),
      ),
    );
    if (stride === undefined) return [];
    const first = subtract(address, times(low(done, address.width), BigInt(stride * rounds.length)));
    if (first.age >= done.id) return [];
    demands.add(
      repeats(
        { ...access, address: plus(first, -stride) },
        made.filter((other) => other.node === node),
      ),
      doubt,
    );
    return { lowest: plus(address, Math.min(0, stride * (rounds.length - 1))), size: size * rounds.length, writes };
  });
}

export function requireNoFault(
  accesses: readonly Access[],
  rounds: readonly (readonly Access[])[],
  made: readonly Access[],
  start: Start,
  variables: Variables,
): void {
  const windows = windowsOf(rounds, made, start);
  for (const access of accesses) {
    const { address, width, writes } = access;
    const holdsIt = (window: Window): boolean => {
      const offset: Term = subtract(address, window.lowest);
      const isInside =
        isConstant(offset) && offset.constant >= 0n && Number(offset.constant) + width / 8 <= window.size;
      return isInside && (window.writes || !writes) && variableAt(address) === variableAt(window.lowest);
    };
    if (variables.isInBounds(address, width) || windows.some(holdsIt)) continue;
    if (address.age >= start.done.id) throw new Unproved(doubt);
    start.demands.add(repeats(access, made), doubt);
  }
}
