/** What a round was followed on the strength of. It is noted as it comes up, and must be shown in the end. */
import { Unproved } from "../effort.ts";
import type { Oracle } from "../lockstep/oracle.ts";
import type { Path } from "../symbolic/path.ts";
import { compare } from "../terms/comparisons.ts";
import { areApart, baseOf, constantPart } from "../terms/memory.ts";
import { plus, subtract } from "../terms/sums.ts";
import { isTrue, type Term } from "../terms/term.ts";

interface Bytes {
  readonly address: Term;
  readonly width: number;
}

export class Demands {
  private readonly conditions = new Map<string, Set<Term>>();
  /** By a distance between addresses, the numbers that may not be added to it to give zero. */
  private readonly gaps = new Map<Term, Set<bigint>>();

  add(condition: Term, doubt: string): void {
    if (!isTrue(condition)) this.conditions.set(doubt, (this.conditions.get(doubt) ?? new Set<Term>()).add(condition));
  }

  addApart(one: Bytes, other: Bytes): void {
    if (areApart(one.address, one.width, other.address, other.width)) return;
    const [a, b] = baseOf(one.address).id < baseOf(other.address).id ? [one, other] : [other, one];
    const distance = subtract(a.address, b.address);
    const offsets = this.gaps.get(baseOf(distance)) ?? new Set();
    this.gaps.set(baseOf(distance), offsets);
    for (let at = 1 - b.width / 8; at < a.width / 8; at++) offsets.add(constantPart(distance) + BigInt(at));
  }

  settle(path: Path, oracle: Oracle): void {
    for (const [distance, offsets] of this.gaps) {
      for (const last of offsets) {
        if (offsets.has(last + 1n)) continue;
        let first = last;
        while (offsets.has(first - 1n)) first--;
        const count = distance.table.constant(distance.width, last - first);
        this.add(
          compare("ugt", plus(distance, last), count),
          "a loop's second version may store to what another round uses",
        );
      }
    }
    for (const [doubt, conditions] of this.conditions)
      if (![...conditions].every((condition) => oracle.implies(path, condition))) throw new Unproved(doubt);
  }
}
