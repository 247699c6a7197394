/**
 * A span is one integer that says where a construct's chief token (its operator, keyword or name) is. Its high bits name
 * the file, and its low bits the byte. So an edit to one file moves no span of another. Span 0 is nowhere.
 * Above those 32 bits, code that was inlined has the number of its copy.
 */

/** A file of more than a mebibyte takes several numbers. With these bits, the spans of 1,000 files are small integers to V8. */
const spansPerNumber = 2 ** 20;

export const spansPerCopy = 2 ** 32;

/** The span in a routine's nth inlined copy. A span that is in a copy already moves on by n. */
export const inCopy = (span: number, copy: number): number => span + copy * spansPerCopy;

/** 0 for a routine's own code. */
export const copyOf = (span: number): number => Math.floor(span / spansPerCopy);

/** The place in the source, whichever copy the span is in. */
export const sourceSpanOf = (span: number): number => span >>> 0;

export interface SourceFile {
  readonly path: string;
  /** One character for each byte. */
  readonly text: string;
  /** The span of the first byte. */
  readonly start: number;
}

export interface Position {
  readonly file: SourceFile;
  readonly line: number;
  /** In bytes, from 1. */
  readonly column: number;
  readonly lineText: string;
}

/** Gives a file the next free number. Its spans include the position after its last byte. */
export function addSource(sources: SourceFile[], path: string, text: string): SourceFile {
  const last = sources.at(-1);
  const number = last ? Math.floor((last.start + last.text.length) / spansPerNumber) + 1 : 0;
  const file = { path, text, start: number * spansPerNumber + 1 };
  sources.push(file);
  return file;
}

const lineStartsByFile = new WeakMap<SourceFile, readonly number[]>();

/** The offset of each line's first byte. */
export function lineStartsOf(file: SourceFile): readonly number[] {
  const known = lineStartsByFile.get(file);
  if (known) return known;
  const starts = [0];
  const lineBreak = /\r\n?|\n/g;
  while (lineBreak.test(file.text)) starts.push(lineBreak.lastIndex);
  lineStartsByFile.set(file, starts);
  return starts;
}

/** How many of some items, which are in order, start at or before a limit. */
export function countUpTo<Item>(items: readonly Item[], limit: number, startOf: (item: Item) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle]) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const fileOf = (sources: readonly SourceFile[], span: number): SourceFile | undefined =>
  sources[countUpTo(sources, sourceSpanOf(span), ({ start }) => start) - 1];

export function lineOf(sources: readonly SourceFile[], span: number): Pick<Position, "file" | "line"> | null {
  const place = sourceSpanOf(span);
  const file = fileOf(sources, span);
  return file ? { file, line: countUpTo(lineStartsOf(file), place - file.start, (start) => start) } : null;
}

export function positionOf(sources: readonly SourceFile[], span: number): Position | null {
  const found = lineOf(sources, span);
  if (!found) return null;
  const { file, line } = found;
  const [start, next] = lineStartsOf(file).slice(line - 1, line + 1);
  const column = Math.min(sourceSpanOf(span) - file.start, file.text.length) - start + 1;
  return { file, line, column, lineText: file.text.slice(start, next).replace(/[\r\n]+$/, "") };
}
