/** Which line each stretch of a routine's code belongs to, and where its frame can be read. */

import { fillingSpanOf } from "../../../../languages/data/debug-info.ts";
import type { Code } from "../../../../languages/generated/Encoded.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { lineOf, type SourceFile } from "../../../../languages/kit/sources.ts";
import type { LinkedCode } from "../link-elf/place-table.ts";
import { joined, type Range } from "./encoding.ts";

export interface Row {
  readonly range: Range;
  readonly span: number;
  readonly file: SourceFile;
  readonly line: number;
}

/** The offset of the first instruction that is neither the prologue's nor sets up a variable. */
export function bodyOffsetOf({ marks, spans, span }: Code): Quantity {
  const filled = spans.lastIndexOf(fillingSpanOf(span));
  const first = spans.findIndex((each, mark) => mark > filled && each !== span && each !== 0);
  return marks[first >= 0 ? first : filled + 1] ?? 0;
}

/** Whether the next change to the stack makes the frame larger. An optimised routine may build its frame late. */
function isInPrologue({ frame }: Code, offset: Quantity): boolean {
  const next = frame?.offsets.findIndex((change) => change > offset) ?? -1;
  return !!frame && next > 0 && frame.depths[next - 1] === 0 && frame.depths[next] !== 0;
}

/**
 * Rows that cover all of the code. What has the routine's own span and comes after the body has begun, such as releasing
 * its variables and returning, belongs to its `end`. Code without a line goes with the code before it.
 */
export function rowsOf({ code, address }: LinkedCode, end: number, sources: readonly SourceFile[]): Row[] {
  const body = bodyOffsetOf(code);
  const starts = [{ offset: 0, span: code.span }];
  code.marks.forEach((offset, mark) => {
    const isEnding = code.spans[mark] === code.span && !isInPrologue(code, offset);
    const span = isEnding ? end : code.spans[mark];
    if (offset >= body && lineOf(sources, span)) starts.push({ offset, span });
  });
  return starts.flatMap(({ offset, span }, at): Row[] => {
    const [place, next] = [lineOf(sources, span), starts[at + 1]?.offset ?? code.bytes.length];
    return place && offset < next ? [{ range: [address + offset, address + next], span, ...place }] : [];
  });
}

/** Where the frame is whole and the variables have been set up. */
export function framedRanges({ code, address }: LinkedCode): Range[] {
  const { offsets = [], depths = [] } = code.frame ?? {};
  const [body, whole] = [bodyOffsetOf(code), depths.reduce((most, depth) => Math.max(most, depth), 0)];
  const rangeFrom = (offset: Quantity, at: number): Range[] =>
    depths[at] === whole ? [[address + Math.max(offset, body), address + (offsets[at + 1] ?? code.bytes.length)]] : [];
  return joined(offsets.flatMap(rangeFrom));
}
