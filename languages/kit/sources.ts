/**
 * A span is one integer that says where a construct's chief token (its operator, keyword or name) is. Its high bits name
 * the file, and its low bits the byte. So an edit to one file moves no span of another. Span 0 is nowhere.
 */

/** A file of more than a mebibyte takes several numbers. With these bits, the spans of 1,000 files are small integers to V8. */
const spansPerNumber = 2 ** 20;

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

export function positionOf(sources: readonly SourceFile[], span: number): Position | null {
  const file = sources.findLast(({ start }) => start <= span);
  if (!file) return null;
  const offset = span - file.start;
  const linesBefore = file.text.slice(0, offset).split(/\r\n|\r|\n/);
  const before = linesBefore[linesBefore.length - 1];
  const [rest] = file.text.slice(offset).split(/[\r\n]/, 1);
  return { file, line: linesBefore.length, column: before.length + 1, lineText: before + rest };
}
