/**
 * A kernel is a counted loop over arrays, of the kind that loop optimisers and the vectoriser are for. It is run for a few
 * trip counts from a table that no optimiser can see into, and each time the arrays that it writes are summed up.
 */
import { boolean } from "../features/basics.ts";
import { protectedBy } from "../features/exceptions.ts";
import { byte, IntegerType, qword } from "../features/integers.ts";
import { char } from "../features/ordinals.ts";
import { Frame } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, type Lines, under, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { type Buffer, bufferType, type Cursor, checksum, fill, hasRows, isResized, type Shape } from "./buffers.ts";
import { Counting, plus } from "./counting.ts";
import { anElementType, bitsOf, type Operand, scattered } from "./elements.ts";
import type { Fault } from "./faults.ts";
import { Formulas } from "./formulas.ts";
import { bodyRules, type Round, stores } from "./statements.ts";
import { named, type Passed, pointer, slice, type View, whole } from "./views.ts";

export interface Variety {
  /** Several views are of one buffer. */
  readonly overlaps?: boolean;
  readonly fault?: Fault;
}

/** Overlapping views are up to this many elements apart: one more than a vector has bytes. */
const farthest = 17;

export class Kernel {
  private readonly scope: Scope;
  private readonly variety: Variety;
  /** A routine of its own, or else the main program. */
  private readonly frame: Frame;
  private readonly counting: Counting;
  private readonly hasRows: boolean;
  /** How many elements a stencil reaches to each side. */
  private readonly margin: number;
  /** The caller's variables: which run this is, its trip count, the checksum, and those for loops over buffers. */
  private readonly caller: Cursor & { readonly run: string; readonly count: string; readonly sum: string };
  private readonly parameters: Passed[] = [];
  private readonly buffers: Buffer[] = [];
  private readonly written = new Set<Buffer>();
  private readonly carried: Operand[] = [];
  /** What the caller does before all runs and before each, and what the kernel does before its loop. */
  private readonly setUp = { once: [] as string[], each: [] as string[], own: [] as string[] };

  constructor(scope: Scope, variety: Variety) {
    const { dice, draft } = scope;
    this.scope = scope;
    this.variety = variety;
    const isInMain = !variety.overlaps && scope.here.frame === draft.main && dice.percent(20);
    this.frame = isInMain ? draft.main : new Frame(draft.main);
    this.hasRows = !variety.overlaps && !variety.fault && dice.percent(15);
    const runs = variety.overlaps ? 3 : this.hasRows ? 1 : dice.pick([1, 2, 2, 3]);
    const mostTrips = this.hasRows ? 18 : dice.pick([18, 34, 34, 68]);
    this.counting = new Counting(scope, runs, mostTrips, this.hasRows);
    this.margin = dice.pick([0, 0, 0, 1, 1, 2]);
    const [run, count, row, column, sum] = ["run", "n", "r", "j", "sum"].map((prefix) =>
      scope.hidden(prefix, "LongInt"),
    );
    this.caller = { run, count, row, column, sum };
  }

  /** Declares all that the kernel needs, and gives the statements that run it. */
  write(): Lines {
    const { scope, caller, counting, setUp, variety } = this;
    const { dice, draft } = scope;
    const loop = this.loop();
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

  private get isRoutine(): boolean {
    return this.frame !== this.scope.draft.main;
  }

  /** The elements that a view needs in this run. */
  private get length(): string {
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
  private forEachRun(values: readonly number[]): string {
    const { draft } = this.scope;
    const table = draft.fresh("Table");
    draft.main.declare("const", `${table}: array[0..${values.length - 1}] of Byte = (${values.join(", ")})`);
    return `${table}[${this.caller.run}]`;
  }

  private declare(frame: Frame, prefix: string, type: string): string {
    const name = this.scope.draft.fresh(prefix);
    frame.declare("var", `${name}: ${type}`);
    return name;
  }

  /** A variable of the kernel's, which now and then is a global. */
  private variable(prefix: string, type: Type): string {
    return this.declare(this.scope.dice.percent(15) ? this.scope.draft.main : this.frame, prefix, type.name);
  }

  /** Hands the kernel one of the caller's values. */
  private given(prefix: string, type: Type, argument: string): string {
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
  private buffer(shape: Shape, element: Type, spare: number): Buffer {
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

  private separateView(element: Type, isWritten: boolean): View {
    const { scope, isRoutine } = this;
    const { dice } = scope;
    const linear: Shape[] = element === char ? ["string", "string", "static"] : ["static", "dynamic"];
    const shape = dice.pick<Shape>(this.hasRows && dice.percent(80) ? ["grid", "jagged"] : linear);
    if (isRoutine && (shape === "static" || shape === "dynamic") && dice.percent(40))
      return this.window(this.buffer(shape, element, 1), "0", isWritten);
    const buffer = this.buffer(shape, element, 0);
    const isExact = isResized(buffer);
    return isRoutine && dice.percent(65) ? whole(scope, buffer, isExact, isWritten) : named(buffer, isExact);
  }

  private window(buffer: Buffer, offset: string, isWritten: boolean): View {
    const { scope, hasRows, margin } = this;
    const { dice } = scope;
    const window = { offset, length: this.length };
    if (dice.percent(55)) return slice(scope, buffer, window, isWritten);
    const element = buffer.element instanceof IntegerType && dice.percent(15) ? byte : buffer.element;
    return pointer(scope, buffer, window, element, !hasRows && dice.percent(30) ? margin : undefined);
  }

  /** The first is the one that is written. */
  private overlappingViews(element: Type): View[] {
    const { scope, counting } = this;
    const { dice } = scope;
    const reach = dice.pick([2, 4, 8, farthest]);
    const buffer = this.buffer(dice.pick(["static", "dynamic"]), element, reach + 1);
    const offsets = (): string =>
      this.forEachRun(counting.tripCounts.map(() => dice.pick([0, dice.between(0, reach)])));
    this.written.add(buffer);
    return dice.several(2, 3, () =>
      dice.percent(75)
        ? this.window(buffer, offsets(), true)
        : dice.pick([named(buffer, false), whole(scope, buffer, false, true)]),
    );
  }

  /** A view that only the faulty statement uses. Some runs get through. */
  private faultyView({ elements, flaw }: Fault): View {
    const { scope, caller, margin } = this;
    const { dice } = scope;
    const buffer = this.buffer("dynamic", dice.pick(elements), 0);
    const somewhere = plus(`${caller.count} * ${dice.between(1, 7)} div 8`, BigInt(margin));
    const spoiling =
      typeof flaw === "function"
        ? assignment(`${buffer.name}[${somewhere}]`, flaw(buffer.element))
        : `SetLength(${buffer.name}, ${flaw === "nil" ? "0" : dice.pick([somewhere, `${caller.count} - 1`])});`;
    this.setUp.each.push(...branch(`(${caller.count} > 0) and (${caller.run} <> 1)`, [spoiling]));
    this.written.add(buffer);
    return this.isRoutine && dice.percent(70) ? whole(scope, buffer, false, true) : named(buffer, false);
  }

  private invariant(type: Type): string {
    const { dice, draft } = this.scope;
    // With overlaps it is often an element, which some round's store reaches.
    const [shared] = this.buffers;
    if (this.variety.overlaps && type === shared.element && dice.percent(60)) {
      const index = plus(`${this.caller.count} div ${dice.between(2, 4)}`, shared.firstIndex);
      const name = draft.fresh("k");
      if (dice.percent(30)) return `${shared.name}[${shared.firstIndex + 2n}]`;
      this.parameters.push({ declaration: `var ${name}: ${type.name}`, argument: `${shared.name}[${index}]` });
      return name;
    }
    const seed = plus(this.caller.run, BigInt(dice.between(1, 99)));
    const isSmall = this.variety.fault !== undefined || dice.percent(50);
    return this.given("k", type, type === boolean ? `Odd(${seed})` : scattered(type, seed, isSmall));
  }

  /** A string that shares its block with another, from the start or from some round on. */
  private sharing({ buffer, exact }: View, counter: string): Lines {
    const { dice, draft } = this.scope;
    if (buffer.shape !== "string" || !exact || dice.percent(30)) return [];
    const copy = { ...buffer, name: this.declare(draft.main, "copy", buffer.typeName) };
    this.written.add(copy);
    this.setUp.each.push(assignment(copy.name, buffer.name));
    return dice.percent(30) ? branch(`${counter} and 15 = 9`, [assignment(copy.name, exact.name)]) : [];
  }

  private loop(): Lines {
    const { scope, counting, margin, variety, setUp } = this;
    const { dice } = scope;
    const usual = anElementType(dice);
    const isMixed = dice.percent(35);
    const someType = (): Type => (isMixed ? anElementType(dice) : usual);
    const [first, ...shared] = variety.overlaps ? this.overlappingViews(usual) : [this.separateView(usual, true)];
    const targets = [first, ...(dice.percent(20) ? [shared[0] ?? this.separateView(someType(), true)] : [])];
    const inputs = dice.several(0, variety.overlaps ? 1 : 2, () => this.separateView(someType(), false));
    const faulty = variety.fault && this.faultyView(variety.fault);
    const views = [...new Set([...targets, ...shared, ...inputs])];
    this.parameters.push(...[...views, faulty].flatMap((view) => view?.passed ?? []));

    const counter = this.variable("i", counting.type);
    const row = this.hasRows ? this.declare(this.frame, "row", "LongInt") : "";
    const elementOf = (view: View, reach: number): Operand => {
      const shift = dice.between(-reach, reach);
      const column = (first: bigint): string => counting.index(counter, first + BigInt(margin + shift));
      const rowShift = hasRows(view.buffer) && reach > 0 ? dice.between(-1, 1) : 0;
      return { type: view.element, text: view.at({ row: plus(row, BigInt(rowShift)), column, shift }) };
    };
    const source = counting.form === "for-in" ? this.enumerated(usual) : undefined;
    const readable = [first, ...shared, ...shared, ...inputs, ...inputs, ...inputs];
    const operands = {
      counter: { text: counter, type: counting.type },
      invariant: (type: Type) => this.invariant(type),
      element: (type?: Type): Operand => {
        if (source && dice.percent(60)) return source;
        const fitting = readable.filter(({ element }) => element === type);
        const view = dice.pick(fitting.length > 0 && dice.percent(70) ? fitting : readable);
        return elementOf(view, view !== first || dice.percent(30) ? margin : 0);
      },
      input: (type: Type): Operand | undefined =>
        dice.firstOf(inputs, (view) => (view.element === type ? elementOf(view, margin) : undefined)),
    };
    const advances = views.flatMap(({ advance }) => advance ?? []);
    const round: Round = {
      ...operands,
      dice,
      formulas: new Formulas(dice, operands),
      jumps: ["Break;", ...(this.isRoutine ? ["Exit;"] : []), ...(counting.form === "for" ? ["Continue;"] : [])],
      target: () => {
        const view = dice.pick(targets);
        this.written.add(view.buffer);
        return elementOf(view, dice.percent(10) ? margin : 0);
      },
      carried: (type) => {
        const text = this.variable("s", type);
        this.carried.push({ text, type });
        setUp.own.push(assignment(text, round.formulas.constant(type)));
        return text;
      },
    };

    const rules = dice.several(1, dice.pick([1, 1, 2, 3]), (at) =>
      dice.pick(at === 0 && shared[0] ? stores : bodyRules),
    );
    const statements = rules.map((rule) => rule(round));
    if (variety.fault && faulty)
      statements.splice(dice.between(0, rules.length), 0, variety.fault.statement(round, elementOf(faulty, 0)));
    const body = [...statements.flat(), ...this.sharing(first, counter), ...advances];
    const inner = counting.loop(dice, counter, this.lastValue(views), source?.head ?? "", body);
    if (counting.form !== "for") this.carried.push(operands.counter);
    const loop = row ? under(`for ${row} := 1 to 2 do`, inner) : inner;
    // A QWord that meets a signed operand may fail a range check.
    const isChecked =
      dice.percent(25) &&
      [counting.type, ...this.buffers.map(({ element }) => element)].every((type) => type !== qword);
    const check = variety.fault ? variety.fault.check : isChecked && "R";
    return check ? [`{$${check}+}`, ...loop, `{$${check}-}`] : loop;
  }

  /** The variable of a for-in loop, over a buffer that has one element for each round. */
  private enumerated(type: Type): Operand & { readonly head: string } {
    const { scope } = this;
    const buffer = this.buffer(type === char ? "string" : "dynamic", type, -2 * this.margin);
    const view = this.isRoutine ? whole(scope, buffer, true, false) : named(buffer, true);
    if (view.passed) this.parameters.push(view.passed);
    const text = this.declare(this.frame, "x", type.name);
    return { text, type, head: `for ${text} in ${view.exact?.name} do` };
  }

  /** The counter's greatest value, plus a constant: from the length of an array, from `n`, or known in advance. */
  private lastValue(views: readonly View[]): (beyond: bigint) => string {
    const { dice } = this.scope;
    const { base, tripCounts, countType } = this.counting;
    if (tripCounts.length === 1 && dice.percent(70)) return (beyond) => `${base + BigInt(tripCounts[0] - 1) + beyond}`;
    const exact = countType.low < 0n && base < 2n && dice.percent(65) && dice.firstOf(views, (view) => view.exact);
    if (!exact) {
      const count = this.given("n", countType, this.caller.count);
      return (beyond) => plus(count, base - 1n + beyond);
    }
    const [measure, excess] =
      exact.firstIndex === 0n && dice.percent(60) ? [`High(${exact.name})`, 0n] : [`Length(${exact.name})`, 1n];
    return (beyond) => plus(measure, base - excess - BigInt(2 * this.margin) + beyond);
  }
}
