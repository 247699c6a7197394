/** The entries for one module's routines: their variables, their blocks, and the calls that were inlined in them. */

import type { DescribedVariable } from "../../../../languages/data/debug-info.ts";
import { routineNameOf } from "../../../../languages/data/places.ts";
import { programSymbols } from "../../../../languages/facts/runtime.ts";
import { copyOf, lineOf, sourceSpanOf } from "../../../../languages/kit/sources.ts";
import { op, type Range } from "./encoding.ts";
import { type Attributes, type Entry, entry, rangeList, type Value } from "./entries.ts";
import { LineTable } from "./lines.ts";
import type { Program, Routine } from "./program.ts";
import { bodyOffsetOf, type Row } from "./stretches.ts";

const [wasInlined, cannotBeCalled] = [1, 3];

/** Some of a routine's code, all of it in one copy or in the copies inside that. Copy 0 is the routine itself. */
interface Part {
  readonly routine: Routine;
  readonly copy: number;
  readonly rows: readonly Row[];
}

/** Follows a row's calls outwards to a copy. Gives the span there, and the copy that is called at it, if any. */
function siteIn({ routine, copy }: Part, row: Row): { span: number; inner: number | null } {
  let [span, inner]: [number, number | null] = [row.span, null];
  while (copyOf(span) > copy) {
    inner = copyOf(span);
    const call = routine.calls?.[inner - 1];
    if (!call || copyOf(call.span) >= inner) return { span: 0, inner: null };
    span = call.span;
  }
  return { span: sourceSpanOf(span), inner };
}

export class Unit {
  readonly lines = new LineTable();
  readonly entries: Entry[] = [];
  readonly ranges: Range[] = [];
  private readonly program: Program;
  /** By symbol: the entry that all inlined copies of a routine point to. */
  private readonly origins = new Map<string, Entry>();

  constructor(program: Program) {
    this.program = program;
  }

  addGlobal(name: string, global: DescribedVariable): void {
    const { attributes } = this.variable(global, this.program.sharedLocation(global));
    // gdb would look for an external one without a location among the symbols.
    const external = attributes.location ? true : undefined;
    this.entries.push(entry("variable", { ...attributes, name, external, ...this.placeOf(global.span) }));
  }

  addRoutine(routine: Routine): void {
    const { code, address, rows, table } = routine;
    const { result = null, isCallable = false } = this.program.described.get(code.name) ?? {};
    const attributes: Attributes = {
      ...{ name: this.nameOf(code.name), external: true, ...this.placeOf(code.span) },
      ...{ lowPc: { address }, highPc: code.bytes.length },
      type: result === null ? undefined : this.program.types.of(result),
      convention: isCallable ? undefined : cannotBeCalled,
      isMain: code.name === programSymbols.main || undefined,
      frameBase: { expression: op.frameAddress + op.plus(table ?? 0) },
    };
    this.entries.push(entry("routine", attributes, this.body(code.name, { routine, copy: 0, rows })));
    this.lines.addRoutine(rows, address + bodyOffsetOf(code));
    this.ranges.push([address, address + code.bytes.length]);
  }

  private nameOf(symbol: string): string {
    return this.program.described.get(symbol)?.name ?? routineNameOf(symbol);
  }

  private placeOf(span: number): Pick<Attributes, "file" | "line"> {
    const place = lineOf(this.program.sources, span);
    return place ? { file: this.lines.numberOf(place.file), line: place.line } : {};
  }

  private variable({ name, type, isParameter }: DescribedVariable, location: Value | undefined): Entry {
    const { types } = this.program;
    const shape = location ? types.ofVariable(type) : types.ofMissing(type);
    return entry(isParameter ? "parameter" : "variable", { name, type: shape, location });
  }

  /** gdb follows no static link in Pascal, so a nested routine also lists what it sees of the routines around it. */
  private body(symbol: string, part: Part): Entry[] {
    const { described } = this.program;
    const visible = new Map<string, Entry>();
    for (let [owner, up] = [described.get(symbol), 0]; owner; owner = described.get(owner.parent ?? ""), up++) {
      // A later declaration hides an earlier one, as a local may hide a function's result.
      const own = new Map(owner.variables.filter(({ scope }) => !scope).map((variable) => [variable.name, variable]));
      for (const [name, variable] of own) if (!visible.has(name)) visible.set(name, this.local(variable, part, up));
    }
    const scoped = described.get(symbol)?.variables.filter(({ scope }) => scope) ?? [];
    return [...visible.values(), ...this.blocks(scoped, part)];
  }

  private local(variable: DescribedVariable, { routine, copy }: Part, up: number = 0): Entry {
    const location = this.program.location(variable, routine, copy, up);
    return this.variable({ ...variable, isParameter: variable.isParameter && up === 0 }, location);
  }

  /** A block for each variable that has a scope of its own. They are in the order of the source, so outer ones are first. */
  private blocks(scoped: readonly DescribedVariable[], part: Part): Entry[] {
    const blocks: Entry[] = [];
    let { rows } = part;
    for (let rest = scoped; rest.length > 0; ) {
      const [variable, ...later] = rest;
      const [first, last] = variable.scope ?? [0, 0];
      const covers = (span: number): boolean => first <= span && span <= last;
      const inside = { ...part, rows: rows.filter((row) => covers(siteIn(part, row).span)) };
      rows = rows.filter((row) => !covers(siteIn(part, row).span));
      rest = later.filter(({ span }) => !covers(span));
      if (inside.rows.length === 0) continue;
      const nested = later.filter(({ span }) => covers(span));
      const children = [this.local(variable, part), ...this.blocks(nested, inside)];
      blocks.push(entry("block", { ranges: this.rangesOf(inside) }, children));
    }
    return [...blocks, ...this.inlinedCalls({ ...part, rows })];
  }

  private rangesOf({ rows }: Part): Value {
    return rangeList(rows.map(({ range }) => range));
  }

  private inlinedCalls(part: Part): Entry[] {
    const byCopy = new Map<number, Row[]>();
    for (const row of part.rows) {
      const { inner } = siteIn(part, row);
      if (inner !== null) (byCopy.get(inner) ?? byCopy.set(inner, []).get(inner))?.push(row);
    }
    return Array.from(byCopy, ([copy, rows]) => {
      const [inside, { symbol = "", span = 0 } = {}] = [{ ...part, copy, rows }, part.routine.calls?.[copy - 1]];
      const { file: callFile, line: callLine } = this.placeOf(span);
      const attributes = { origin: this.originOf(symbol), ranges: this.rangesOf(inside), callFile, callLine };
      return entry("inlinedCall", attributes, this.body(symbol, inside));
    });
  }

  private originOf(symbol: string): Entry {
    const known = this.origins.get(symbol);
    if (known) return known;
    const origin = entry("routine", { name: this.nameOf(symbol), external: true, inline: wasInlined });
    this.origins.set(symbol, origin);
    this.entries.push(origin);
    return origin;
  }
}
