/**
 * The table with which a running program walks its stack and names its lines. `runtime/system/linux/stack.inc` reads
 * it, and `docs/reference/places.md` has its layout. It is only data, so the code is no slower for it.
 */
import type { InlinedCalls } from "../../../../languages/data/inlined-calls.ts";
import { baseNameOf, type Place, placesAt } from "../../../../languages/data/places.ts";
import { littleEndian } from "../../../../languages/facts/numbers.ts";
import { placeSymbols } from "../../../../languages/facts/runtime.ts";
import { type Code, Data } from "../../../../languages/generated/Encoded.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { copyOf, lineOf, type SourceFile } from "../../../../languages/kit/sources.ts";
import { ByteWriter } from "../../../../languages/wasm/byte-writer.ts";
import { Names } from "../../shared/names.ts";
import { unknownDepth } from "../encode/frame-depths.ts";

export interface LinkedCode {
  readonly code: Code;
  readonly address: number;
  /** Null for the runtime's, whose spans are not in the program's files. */
  readonly calls: InlinedCalls | null;
}

/** The index has an entry for each so many bytes of code, so that raising an exception needs no search. */
const bytesPerEntry = 256;
const headerBytes = 24;

const words = (values: readonly number[]): string => values.map((value) => littleEndian(value, 4)).join("");

/** A scope is a routine in a file, with the place from which it was inlined, if it was. They count from 1. */
class Scopes {
  readonly names = new Names();
  readonly fields: number[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly fileNames = new Map<SourceFile, string>();

  of([place, ...callers]: readonly Place[]): number {
    if (!place) return 0;
    const { names, numbers, fileNames } = this;
    const fileName = fileNames.get(place.file) ?? baseNameOf(place.file);
    fileNames.set(place.file, fileName);
    const fields = [names.offsetOf(place.routine), names.offsetOf(fileName)];
    fields.push(this.of(callers), callers[0]?.line ?? 0);
    const key = String(fields);
    if (!numbers.has(key)) this.fields.push(...fields);
    numbers.set(key, numbers.get(key) ?? numbers.size + 1);
    return numbers.get(key) ?? 0;
  }
}

/** A stretch of code, from `offset` to the next row's. */
interface Row {
  readonly offset: Quantity;
  readonly depth: number;
  readonly scope: number;
  readonly line: number;
}

/** A new row starts wherever the frame's depth or the line changes. */
function rowsOf({ code, calls }: LinkedCode, scopes: Scopes, sources: readonly SourceFile[]): Row[] {
  const { offsets = [0], depths = [unknownDepth] } = code.frame ?? {};
  const marks = calls ? code.marks : [];
  const rows: Row[] = [];
  /** Working out a scope takes long, and a copy's marks are nearly always in one file. */
  const byCopy: ({ readonly file: SourceFile; readonly scope: number } | undefined)[] = [];
  let [scope, line] = [0, 0];
  function scopeOf(span: number, file: SourceFile): number {
    const copy = copyOf(span);
    if (byCopy[copy]?.file !== file)
      byCopy[copy] = { file, scope: scopes.of(placesAt(code.name, span, calls ?? [], sources)) };
    return byCopy[copy].scope;
  }
  function moveTo(span: number): void {
    const found = lineOf(sources, span);
    scope = found ? scopeOf(span, found.file) : 0;
    line = found?.line ?? 0;
  }
  for (let [change, mark] = [0, 0]; change < offsets.length || mark < marks.length; ) {
    const offset = Math.min(offsets[change] ?? Infinity, marks[mark] ?? Infinity);
    if (offsets[change] === offset) change++;
    if (marks[mark] === offset) moveTo(code.spans[mark++]);
    const last = rows.at(-1);
    const depth = depths[change - 1] ?? unknownDepth;
    if (last?.depth !== depth || last.scope !== scope || last.line !== line) rows.push({ offset, depth, scope, line });
  }
  return rows;
}

function writeRows(out: ByteWriter, rows: readonly Row[], size: Quantity): void {
  rows.forEach(({ offset, depth, scope, line }, index) => {
    out.unsigned((rows[index + 1]?.offset ?? size) - offset);
    out.unsigned(depth === unknownDepth ? 0 : depth / 8 + 1);
    out.unsigned(scope);
    if (scope !== 0) out.unsigned(line);
  });
}

/** `routines` are in the order of their addresses. */
export function placeTable(routines: readonly LinkedCode[], sources: readonly SourceFile[]): Data {
  const [scopes, out] = [new Scopes(), new ByteWriter()];
  const [start, last] = [routines[0].address, routines[routines.length - 1]];
  const end = last.address + last.code.bytes.length;
  const index: number[] = [];
  const entries = routines.flatMap((routine, number) => {
    const { address, code } = routine;
    while (start + bytesPerEntry * index.length < (routines[number + 1]?.address ?? end)) index.push(number);
    const [rowsAt, rows] = [out.length, rowsOf(routine, scopes, sources)];
    writeRows(out, rows, code.bytes.length);
    // A routine makes calls only once its frame is whole.
    const depthAtCalls = rows.reduce((most, { depth }) => Math.max(most, depth), unknownDepth);
    return [address, depthAtCalls, 2 * rowsAt + Number(rows.some(({ scope }) => scope !== 0))];
  });
  const parts = [
    words(index),
    words([...entries, end, unknownDepth, 2 * out.length]),
    words(scopes.fields),
    out.take(),
  ];
  const endOf = (count: number): number => parts.slice(0, count).reduce((sum, part) => sum + part.length, headerBytes);
  const header = words([start, end, ...parts.map((_, number) => endOf(number + 1))]);
  const bytes = [header, ...parts, scopes.names.bytes].join("");
  return Data(placeSymbols.table, bytes.length, 4, bytes, [], 0);
}
