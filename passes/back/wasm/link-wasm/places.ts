/**
 * call $System.RaiseError   =>   callPlace := the record for sum.pas:7; call $System.RaiseError
 *
 * A module cannot look at its own stack. So before the program calls a routine of the runtime that may report an error,
 * it notes where it is. The linker adds this, because only it knows which routines those are.
 */
import { inlinedCallsIn } from "../../../../languages/data/inlined-calls.ts";
import { baseNameOf, type Place, placesAt } from "../../../../languages/data/places.ts";
import { littleEndian } from "../../../../languages/facts/numbers.ts";
import { placeSymbols } from "../../../../languages/facts/runtime.ts";
import {
  AddressConstant,
  type Code,
  Data,
  type Program,
  type Reference,
  Relocation,
} from "../../../../languages/generated/WasmEncoded.ts";
import type { SourceFile } from "../../../../languages/kit/sources.ts";
import { pointerBias } from "../../../../languages/wasm/memory-map.ts";
import { cellOpcodes, constOpcodes, opcodes } from "../../../../languages/wasm/opcodes.ts";
import { Names } from "../../shared/names.ts";
import { bytesOf, type Insertion, withInsertions, withNewLocal } from "./patching.ts";

/** The routine that reads the note. */
const reader = "System.OsCallers";
const [countBytes, recordBytes] = [4, 12];

/** A count, and then a record for each line: its routine's name, its file's, and its number. */
class PlaceTable {
  private readonly places: Place[] = [];
  private readonly offsets = new Map<string, number>();

  offsetOf(place: Place): number {
    const key = `${place.file.start} ${place.line} ${place.routine}`;
    const offset = this.offsets.get(key) ?? countBytes + recordBytes * (this.places.push(place) - 1);
    this.offsets.set(key, offset);
    return offset;
  }

  data(): Data {
    const [names, namesAt] = [new Names(), countBytes + recordBytes * this.places.length];
    const pointers = this.places.flatMap(({ routine, file }, number) =>
      [routine, baseNameOf(file)].map((name, field) =>
        Relocation(
          countBytes + recordBytes * number + 4 * field,
          placeSymbols.table,
          namesAt + names.offsetOf(name),
          0,
        ),
      ),
    );
    const records = this.places.map(({ line }) => littleEndian(0, 8) + littleEndian(line, 4));
    const bytes = littleEndian(this.places.length, countBytes) + records.join("") + names.bytes;
    return Data(placeSymbols.table, bytes.length, 4, bytes, pointers, 0);
  }
}

const isCall = ({ kind }: Reference): boolean => kind === "FunctionIndex" || kind === "TypeIndex";

/** The routines from which calls may lead to the reader. An indirect call may lead anywhere. */
function mayReport(functions: readonly Code[]): Set<string> {
  const callers = new Map(functions.map(({ name }): [string, string[]] => [name, []]));
  for (const { name, references } of functions)
    for (const call of references.filter(isCall)) callers.get("symbol" in call ? call.symbol : reader)?.push(name);
  const found = new Set([reader]);
  for (const callee of found) for (const caller of callers.get(callee) ?? []) found.add(caller);
  return found;
}

const { load, store, align } = cellOpcodes.i32;
const noteAddress = AddressConstant(1, placeSymbols.callPlace, -pointerBias, 0);

/** `value` are the instructions that give the new note. */
const setNote = (at: number, value: string, ...references: Reference[]): Insertion => ({
  at,
  bytes: bytesOf(constOpcodes.i32) + value + bytesOf(store, align, 0),
  references: [noteAddress, ...references],
});

/** The runtime may call the program back, which then leaves notes of its own. Afterwards, the first must hold again. */
function keepingNote(original: Code, leadsBack: (call: Reference) => boolean): Code {
  if (!original.references.some(leadsBack)) return original;
  const { code, local, bodyStart } = withNewLocal(original, "place");
  const save = { at: bodyStart, bytes: bytesOf(constOpcodes.i32, load, align, 0, opcodes.localSet, local) };
  // An indirect call ends with the number of its table.
  const ends = code.references.filter(leadsBack).map(({ kind, offset }) => offset + Number(kind === "TypeIndex"));
  const restores = ends.map((end) => setNote(end, bytesOf(opcodes.localGet, local)));
  return withInsertions(code, [{ ...save, references: [noteAddress] }, ...restores]);
}

/** `places` has an offset into the table for each of the code's marks, or 0. */
function notingPlaces(code: Code, places: readonly number[], needsNote: (call: Reference) => boolean): Code {
  let mark = -1;
  const notes = code.references.filter(needsNote).flatMap(({ offset }) => {
    const opcodeAt = offset - 1;
    while (code.marks[mark + 1] <= opcodeAt) mark++;
    const record = AddressConstant(2, placeSymbols.table, places[mark], 0);
    return places[mark] ? [setNote(opcodeAt, bytesOf(constOpcodes.i32), record)] : [];
  });
  return withInsertions(code, notes);
}

export interface WithPlaces {
  readonly functions: readonly Code[];
  readonly data: readonly Data[];
  /** For the routines that have lines: the offset in the table of each mark's record, or 0. */
  readonly places: ReadonlyMap<string, readonly number[]>;
}

export function withPlaces(program: Program, functions: readonly Code[], sources: readonly SourceFile[]): WithPlaces {
  const [table, inlinedCalls] = [new PlaceTable(), inlinedCallsIn(program.definitions)];
  const own = new Set(program.definitions.map(({ name }) => name));
  const places = new Map<string, readonly number[]>();
  for (const { name, spans } of functions.filter((code) => own.has(code.name))) {
    const innermost = spans.map((span) => placesAt(name, span, inlinedCalls.get(name) ?? [], sources).at(0));
    if (innermost.some(Boolean))
      places.set(
        name,
        innermost.map((place) => (place ? table.offsetOf(place) : 0)),
      );
  }
  const reporters = mayReport(functions.filter(({ name }) => !places.has(name)));
  const calling =
    (symbols: { has(symbol: string): boolean }) =>
    (use: Reference): boolean =>
      use.kind === "TypeIndex" || (use.kind === "FunctionIndex" && symbols.has(use.symbol));
  const patched = functions.map((code) => {
    const ofMarks = places.get(code.name);
    return ofMarks ? notingPlaces(code, ofMarks, calling(reporters)) : keepingNote(code, calling(places));
  });
  return { functions: patched, data: [table.data(), Data(placeSymbols.callPlace, 4, 4, "", [], 0)], places };
}
