/** The addresses of globals, slots and the thread's block, and which accesses of them are sure to succeed. */
import { nilZone, threadBlock } from "../../../languages/facts/runtime.ts";
import { pointerSize } from "../../../languages/facts/target.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import type { Context } from "../claim.ts";
import { offsetIn, threadBlockName, variableAt } from "../terms/memory.ts";
import { fullRange } from "../terms/ranges.ts";
import type { Range, Term, Terms } from "../terms/term.ts";

export class Variables {
  readonly addressWidth: number;
  private readonly table: Terms;
  private readonly context: Context;
  private readonly sizes = new Map<Term, Quantity | undefined>();

  constructor(table: Terms, context: Context) {
    this.table = table;
    this.context = context;
    this.addressWidth = 8 * pointerSize(context.target);
  }

  /** One of unknown size may be a routine, whose address on wasm32 is a small number. */
  symbol(name: string): Term {
    const size = this.context.sizeOf(name);
    const range = size === undefined ? undefined : this.rangeFor(size);
    return this.sized(this.table.make("variable", this.addressWidth, [], { name: `@${name}` }, range), size);
  }

  slot(name: string, size: Quantity): Term {
    return this.sized(
      this.table.make("variable", this.addressWidth, [], { name: `slot ${name}` }, this.rangeFor(size)),
      size,
    );
  }

  threadBlock(): Term {
    const variable = this.table.make("variable", this.addressWidth, [], { name: threadBlockName });
    return this.sized(variable, threadBlock.programStart);
  }

  /** Those that have been met, each with as many bytes as it is known to have. */
  get known(): ReadonlyMap<Term, Quantity | undefined> {
    return this.sizes;
  }

  isInBounds(address: Term, width: number): boolean {
    const variable = variableAt(address);
    const offset = variable && offsetIn(variable, address);
    return (
      variable !== undefined &&
      offset !== undefined &&
      offset >= 0 &&
      offset + width / 8 <= (this.sizes.get(variable) ?? 0)
    );
  }

  /** Globals and the stack lie above the addresses that count as nil, and below those that are negative. */
  private rangeFor(size: Quantity): Range {
    return { least: BigInt(nilZone), greatest: fullRange(this.addressWidth).greatest - BigInt(size) };
  }

  private sized(variable: Term, size: Quantity | undefined): Term {
    this.sizes.set(variable, size);
    return variable;
  }
}
