/**
 * A span is one integer: the offset of a construct's chief token (its operator, keyword or name) when all the source
 * files are laid end to end. Span 0 is nowhere.
 */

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

/** Gives a file the next free range of spans, which includes the position after its last byte. */
export function addSource(sources: SourceFile[], path: string, text: string): SourceFile {
  const last = sources.at(-1);
  const file = { path, text, start: last ? last.start + last.text.length + 1 : 1 };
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
