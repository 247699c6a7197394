/**
 * A kernel is a counted loop over arrays, of the kind that loop optimisers and the vectoriser are for. It is run for a few
 * trip counts from a table that no optimiser can see into, and each time the arrays that it writes are summed up.
 */
import { protectedBy } from "../features/exceptions.ts";
import { Frame } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, under, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { type Buffer, bufferType, type Cursor, checksum, fill, isResized, type Shape } from "./buffers.ts";
import { Counting, plus } from "./counting.ts";
import { bitsOf, type Operand } from "./elements.ts";
import type { Fault } from "./faults.ts";
import type { Passed } from "./views.ts";

export interface Variety {
  /** Several views are of one buffer. */
  readonly overlaps?: boolean;
  readonly fault?: Fault;
  /** One simple statement in a long `for` loop, which a vectoriser is sure to take. */
  readonly isTextbook?: boolean;
}

/** All that is around the loop. It grows as the loop asks for things. */
export class Kernel {
  readonly scope: Scope;
  readonly variety: Variety;
  /** A routine of its own, or else the main program. */
  readonly frame: Frame;
  readonly counting: Counting;
  readonly hasRows: boolean;
  /** How many elements a stencil reaches to each side. */
  readonly margin: number;
  /** The caller's variables: which run this is, its trip count, the checksum, and those for loops over buffers. */
  readonly caller: Cursor & { readonly run: string; readonly count: string; readonly sum: string };
  readonly parameters: Passed[] = [];
  readonly buffers: Buffer[] = [];
  readonly written = new Set<Buffer>();
  readonly carried: Operand[] = [];
  /** What the caller does before all runs and before each, and what the kernel does before its loop. */
  readonly setUp: Record<"once" | "each" | "own", string[]> = { once: [], each: [], own: [] };

  constructor(scope: Scope, variety: Variety) {
    const { dice, draft } = scope;
    this.scope = scope;
    this.variety = variety;
    const isInMain = !variety.overlaps && scope.here.frame === draft.main && dice.percent(20);
    this.frame = isInMain ? draft.main : new Frame(draft.main);
    this.hasRows = !variety.overlaps && !variety.fault && !variety.isTextbook && dice.percent(15);
    const runs = variety.overlaps ? 3 : this.hasRows ? 1 : dice.pick([1, 2, 2, 3]);
    const mostTrips = this.hasRows ? 18 : dice.pick([18, 34, 34, 68]);
    this.counting = new Counting(
      scope,
      runs,
      mostTrips,
      variety.isTextbook ? "textbook" : this.hasRows ? "nested" : "any",
    );
    this.margin = dice.pick([0, 0, 0, 1, 1, 2]);
    const [run, count, row, column, sum] = ["run", "n", "r", "j", "sum"].map((prefix) =>
      scope.hidden(prefix, "LongInt"),
    );
    this.caller = { run, count, row, column, sum };
  }

  /** Gives the statements that run the loop. */
  around(loop: Lines): Lines {
    const { scope, caller, counting, setUp, variety } = this;
    const { dice, draft } = scope;
    const isCaughtInside = dice.percent(50);
    const body = [...setUp.own, ...(isCaughtInside ? this.caught(loop) : loop)];
    const call = this.callOf([...body, ...(this.carried.length > 0 ? writeLine(this.carried.map(bitsOf)) : [])]);
    const round = [
      assignment(caller.count, this.forEachRun(counting.tripCounts)),
      ...setUp.each,
      ...(isCaughtInside ? call : this.caught(call)),
      assignment(caller.sum, "0"),
      ...[...this.written].map((buffer) => checksum(buffer, caller, caller.sum)),
      ...writeLine([caller.sum]),
    ];
    if (variety.fault) draft.units.add("SysUtils");
    return [...setUp.once, ...under(`for ${caller.run} := 0 to ${counting.tripCounts.length - 1} do`, round)];
  }

  get isRoutine(): boolean {
    return this.frame !== this.scope.draft.main;
  }

  /** The elements that a view needs in this run. */
  get length(): string {
    return plus(this.caller.count, BigInt(2 * this.margin));
  }

  private caught(lines: Lines): Lines {
    return this.variety.fault ? protectedBy(lines, "except", ["Write('fault ');"]) : lines;
  }

  private callOf(body: Lines): Lines {
    const { frame, parameters } = this;
    const { draft } = this.scope;
    if (!this.isRoutine) return body;
    const name = draft.fresh("Kernel");
    const list = parameters.map(({ declaration }) => declaration).join("; ");
    draft.main.routineLines.push(`procedure ${name}${list && `(${list})`};`, ...frame.lines(body, "end;"));
    return [`${applied(name, ...parameters.map(({ argument }) => argument))};`];
  }

  /** An expression of the caller's that has one of these values in each run. */
  forEachRun(values: readonly number[]): string {
    const { draft } = this.scope;
    const table = draft.fresh("Table");
    draft.main.declare("const", `${table}: array[0..${values.length - 1}] of Byte = (${values.join(", ")})`);
    return `${table}[${this.caller.run}]`;
  }

  declare(frame: Frame, prefix: string, type: string): string {
    const name = this.scope.draft.fresh(prefix);
    frame.declare("var", `${name}: ${type}`);
    return name;
  }

  /** A variable of the kernel's, which now and then is a global. */
  variable(prefix: string, type: Type): string {
    return this.declare(this.scope.dice.percent(15) ? this.scope.draft.main : this.frame, prefix, type.name);
  }

  /** Hands the kernel one of the caller's values. */
  given(prefix: string, type: Type, argument: string): string {
    const { draft, dice } = this.scope;
    if (this.isRoutine && dice.percent(80)) {
      const name = draft.fresh(prefix);
      this.parameters.push({ declaration: `${name}: ${type.name}`, argument });
      return name;
    }
    const name = this.declare(draft.main, prefix, type.name);
    this.setUp.each.push(assignment(name, argument));
    return name;
  }

  /** `spare` is how many elements it has beyond those of a view. */
  buffer(shape: Shape, element: Type, spare: number): Buffer {
    const { scope, counting, margin, setUp } = this;
    const { dice, draft } = scope;
    const size = Math.max(...counting.tripCounts) + 2 * margin + spare;
    const type = bufferType(draft, shape, element, Math.max(size, 1), counting.base - BigInt(margin));
    const buffer = { ...type, name: this.declare(draft.main, "buffer", type.typeName) };
    const isSmall = this.variety.fault !== undefined || dice.percent(25);
    const lines = fill(dice, buffer, this.caller, plus(this.length, BigInt(spare)), isSmall);
    (isResized(buffer) ? setUp.each : setUp.once).push(...lines);
    this.buffers.push(buffer);
    return buffer;
  }
}
