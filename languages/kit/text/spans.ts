/**
 * How text keeps spans. `!12:3` is a line and a byte's column in the first source, and `!2:12:3` in the second. A span
 * that lies in no source is its number, as `!0`. A node with no annotation has the span of the node around it.
 */
import type { SourceFile } from "../sources.ts";
import type { Scanner } from "./scanner.ts";

const annotation = /!\d{1,16}(?::\d{1,9}){0,2}\b/y;

/** Reads the annotation that may follow a node, and gives the node's span. `written` is where the node is in the text. */
export type SpanReader = (scanner: Scanner, written: number, outer: number) => number;

/** The annotation to put after a node, with its blank; empty if it needs none. */
export type SpanWriter = (span: number, outer: number) => string;

/** Gives each node its place in the text itself. */
export const spansInText: SpanReader = (scanner, written) => {
  scanner.accept(annotation);
  return written;
};

const lineStartsOf = ({ text }: SourceFile): number[] => [
  0,
  ...Array.from(text.matchAll(/\r\n|\r|\n/g), ({ 0: lineBreak, index }) => index + lineBreak.length),
];

export function spansInSources(sources: readonly SourceFile[]): SpanReader {
  const lineStarts = sources.map(lineStartsOf);
  return (scanner, _, outer) => {
    const { span } = scanner;
    const numbers = scanner.accept(annotation)?.slice(1).split(":").map(Number);
    if (numbers === undefined) return outer;
    if (numbers.length === 1) return numbers[0];
    const [file, line, column] = numbers.length === 2 ? [1, ...numbers] : numbers;
    const lineStart = lineStarts[file - 1]?.[line - 1];
    if (lineStart === undefined || column === 0) scanner.fail("the sources at the end have no such place", span);
    return Math.max(sources[file - 1].start + lineStart + column - 1, 0);
  };
}

export function spanWriter(sources: readonly SourceFile[]): SpanWriter {
  const lineStarts = sources.map(lineStartsOf);
  return (span, outer) => {
    if (span === outer) return "";
    const file = sources.findLastIndex(({ start, text }) => start <= span && span <= start + text.length);
    if (file < 0) return ` !${span}`;
    const offset = span - sources[file].start;
    const line = countUpTo(lineStarts[file], offset);
    return ` !${file === 0 ? "" : `${file + 1}:`}${line}:${offset - lineStarts[file][line - 1] + 1}`;
  };
}

function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
