/** All that is known of a linked program: its description, and where its code, data and slots went. */

import {
  type DescribedRoutine,
  type DescribedVariable,
  type Description,
  descriptionSymbol,
  homes,
  type PlacedSlot,
  slotTableSymbol,
} from "../../../../languages/data/debug-info.ts";
import type { Data, Definition } from "../../../../languages/generated/Encoded.ts";
import { copyOf, inCopy, type SourceFile } from "../../../../languages/kit/sources.ts";
import type { LinkedCode } from "../link-elf/place-table.ts";
import { op, type Range } from "./encoding.ts";
import { locationList, type Value } from "./entries.ts";
import { framedRanges, type Row, rowsOf } from "./stretches.ts";
import { TypeEntries } from "./types.ts";

export interface Linked {
  /** Also those that nothing reaches. */
  readonly definitions: readonly Definition[];
  /** In the order of their addresses. */
  readonly routines: readonly LinkedCode[];
  readonly addresses: ReadonlyMap<string, number>;
  readonly sources: readonly SourceFile[];
}

/** A routine that has lines. */
export interface Routine extends LinkedCode {
  readonly rows: readonly Row[];
  readonly slots: readonly PlacedSlot[];
  /** Where its slots can be read. */
  readonly framed: readonly Range[];
  /** The offset of its table of homes, if it has one. That is then its frame base. */
  readonly table: number | undefined;
}

const tableIn = (slots: readonly PlacedSlot[], copy: number): number | undefined =>
  slots.find(({ name, span }) => name === homes.name && copyOf(span) === copy)?.offset;

export class Program {
  readonly types: TypeEntries;
  readonly globals: readonly DescribedVariable[];
  readonly described: ReadonlyMap<string, DescribedRoutine>;
  readonly routines: readonly Routine[];
  readonly sources: readonly SourceFile[];
  private readonly addresses: ReadonlyMap<string, number>;

  constructor({ definitions, routines, addresses, sources }: Linked) {
    const data = new Map<string, Data>(
      definitions.flatMap((each) => (each.kind === "Data" ? [[each.name, each]] : [])),
    );
    // A program that was stored without `debugInfo` has no description, but still has lines.
    const json = data.get(data.get(descriptionSymbol)?.pointers[0]?.symbol ?? "")?.bytes;
    const description: Description = json ? JSON.parse(json) : { types: [], globals: [], routines: [] };
    this.types = new TypeEntries(description.types);
    this.globals = description.globals;
    this.described = new Map(description.routines.map((routine) => [routine.symbol, routine]));
    this.sources = sources;
    this.addresses = addresses;
    this.routines = routines.flatMap((linked): Routine[] => {
      const { name, span } = linked.code;
      const rows = linked.calls && span !== 0 ? rowsOf(linked, this.described.get(name)?.end ?? 0, sources) : [];
      if (rows.length === 0) return [];
      const slots: PlacedSlot[] = JSON.parse(data.get(slotTableSymbol(name))?.bytes ?? "[]");
      return [{ ...linked, rows, slots, framed: framedRanges(linked), table: tableIn(slots, 0) }];
    });
  }

  /** The location of a global or a threadvar. */
  sharedLocation({ home, type }: DescribedVariable): Value | undefined {
    if (home.kind === "static") {
      const address = this.addresses.get(home.symbol);
      return address === undefined ? undefined : { expression: this.types.valueAt(type, op.address(address)) };
    }
    if (home.kind !== "thread") return undefined;
    // gdb 13 has no way to read gs in an expression, so it goes through the table of whichever routine is selected.
    const ranges = this.routines.flatMap(({ table, framed }) => (table === undefined ? [] : framed));
    const address = op.fromFrameBase(8 * homes.threadvars) + op.load + op.plus(home.offset);
    return locationList(ranges, this.types.valueAt(type, address));
  }

  /** The location of a variable that the routine sees, or a copy that was inlined in it, `up` routines further out. */
  location(
    variable: DescribedVariable,
    { slots, framed, table }: Routine,
    copy: number,
    up: number,
  ): Value | undefined {
    const { home, type } = variable;
    const inFrame = (offset: number): string => op.fromFrameBase(offset - (table ?? 0));
    if (home.kind === "listed") {
      const offset = tableIn(slots, copy);
      if (offset === undefined) return undefined;
      const owner = inFrame(offset) + (op.plus(8 * homes.parent) + op.load).repeat(up);
      return locationList(framed, this.types.valueThrough(type, owner + op.plus(8 * home.word)));
    }
    if (home.kind !== "slot") return this.sharedLocation(variable);
    const found = slots.filter(
      ({ name, span, size, align }) =>
        name === home.name && span === inCopy(home.span, copy) && size === home.size && align === home.align,
    );
    if (up > 0 || found.length !== 1) return undefined;
    return locationList(framed, this.types.valueAt(type, inFrame(found[0].offset)));
  }
}
