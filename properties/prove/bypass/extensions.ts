/**
 * A vector loop extends a counter once, before it starts, and adds to that. The old loop extends it in each round. Here
 * the latter is written as the former, with the demand that the counter has not wrapped.
 */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { and } from "../terms/bits.ts";
import { compare, equal } from "../terms/comparisons.ts";
import { add, plus, subtract, times } from "../terms/sums.ts";
import type { Term } from "../terms/term.ts";
import { low } from "../terms/widths.ts";
import type { Demands } from "./demands.ts";
import type { Step } from "./walker.ts";

interface Extended {
  readonly to: RegisterId;
  readonly how: string;
  readonly narrow: Term;
  readonly wide: Term;
}

const narrowCells: Partial<Record<graph.CellType, string>> = { i8: "sext8", u8: "zext8", i16: "sext16", u16: "zext16" };

/** Of an instruction that has been followed. */
function extendedBy({ node, read }: Step): Extended | undefined {
  if (node.kind !== "Convert" && node.kind !== "Load") return undefined;
  const how = node.kind === "Convert" ? node.conversion : narrowCells[node.cell];
  if (!how?.includes("ext")) return undefined;
  const wide = read(node.to);
  return { to: node.to, how: `${how} ${wide.width}`, narrow: low(wide, Number(how.slice(4))), wide };
}

/** That two terms are equal. If the first is the second's low bits extended, that is a matter of the second's range. */
export function sameValue(extended: Term, other: Term): Term {
  const { operator, operands, table, width } = extended;
  const [narrow] = operands;
  if ((operator !== "sext" && operator !== "zext") || low(other, narrow.width) !== narrow)
    return equal(extended, other);
  const count = 1n << BigInt(narrow.width);
  const least = operator === "sext" ? -count / 2n : 0n;
  return and(
    compare("ge", other, table.constant(width, least)),
    compare("lt", other, table.constant(width, least + count)),
  );
}

export class Extensions {
  private readonly made = new Map<string, Extended>();

  /** Takes an instruction that has been followed before the loop. */
  note(step: Step): void {
    const extended = extendedBy(step);
    if (extended) this.made.set(`${extended.how} ${extended.narrow.id}`, extended);
  }

  /** Gives what rewrites the old loop's results in its next `rounds` rounds, after `done` of the new loop's. */
  rewriter(done: Term, rounds: number, demands: Demands): (step: Step, round: number) => void {
    const counters = new Map<RegisterId, { readonly first: Term; readonly factor: bigint }>();
    return (step, round) => {
      const extended = extendedBy(step);
      if (!extended) return;
      const { to, how, narrow, wide } = extended;
      if (round === 0) {
        const counted = low(done, narrow.width);
        const factor = narrow.factors[narrow.operands.indexOf(counted)] ?? 0n;
        const first = this.made.get(`${how} ${subtract(narrow, times(counted, factor)).id}`);
        if (first && factor !== 0n) counters.set(to, { first: first.wide, factor });
      }
      const counter = counters.get(to);
      if (!counter) return;
      const { first, factor } = counter;
      const moved = plus(add(first, times(low(done, wide.width), factor)), (factor * BigInt(round)) / BigInt(rounds));
      demands.add(sameValue(wide, moved), "a counter may wrap in a loop's second version");
      step.stretch.registers.set(to, moved);
    };
  }
}
