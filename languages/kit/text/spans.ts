/**
 * How text keeps spans. `!12:3` is a line and a byte's column in the first source, and `!2:12:3` in the second. A span
 * that lies in no source is its number, as `!0`, and one in a routine's third inlined copy is `!12:3/3`. A node with no
 * annotation has the span of the node around it.
 */
import { copyOf, inCopy, lineStartsOf, positionOf, type SourceFile, sourceSpanOf } from "../sources.ts";
import type { Scanner } from "./scanner.ts";

const annotation = /!\d{1,16}(?::\d{1,9}){0,2}(?:\/\d{1,6})?\b/y;

/** Reads the annotation that may follow a node, and gives the node's span. `written` is where the node is in the text. */
export type SpanReader = (scanner: Scanner, written: number, outer: number) => number;

/** The annotation to put after a node, with its blank; empty if it needs none. */
export type SpanWriter = (span: number, outer: number) => string;

/** Gives each node its place in the text itself. */
export const spansInText: SpanReader = (scanner, written) => {
  scanner.accept(annotation);
  return written;
};

export function spansInSources(sources: readonly SourceFile[]): SpanReader {
  return (scanner, _, outer) => {
    const { span } = scanner;
    const [place, copy = "0"] = scanner.accept(annotation)?.slice(1).split("/") ?? [];
    if (place === undefined) return outer;
    const numbers = place.split(":").map(Number);
    if (numbers.length === 1) return numbers[0];
    const [number, line, column] = numbers.length === 2 ? [1, ...numbers] : numbers;
    const file = sources[number - 1];
    const lineStart = file && lineStartsOf(file)[line - 1];
    if (lineStart === undefined || column === 0) scanner.fail("the sources at the end have no such place", span);
    return inCopy(Math.max(file.start + lineStart + column - 1, 0), Number(copy));
  };
}

export function spanWriter(sources: readonly SourceFile[]): SpanWriter {
  return (span, outer) => {
    if (span === outer) return "";
    const position = positionOf(sources, span);
    if (!position || sourceSpanOf(span) > position.file.start + position.file.text.length) return ` !${span}`;
    const [number, copy] = [sources.indexOf(position.file) + 1, copyOf(span)];
    return ` !${number === 1 ? "" : `${number}:`}${position.line}:${position.column}${copy === 0 ? "" : `/${copy}`}`;
  };
}
