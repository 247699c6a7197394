/** The sources that a text's spans point into. They come last, with a string for each line. */
import { addSource, type SourceFile } from "../sources.ts";
import { Scanner, stringLiteral } from "./scanner.ts";

export function printSources(sources: readonly SourceFile[]): string {
  const printed = sources.map(({ path, text, start }, index) => {
    const usual = addSource(sources.slice(Math.max(index - 1, 0), index), path, text).start;
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const heading = `\nsource ${stringLiteral(path)}${start === usual ? "" : ` at ${start}`}\n`;
    return heading + lines.map((line) => `  ${stringLiteral(line)}\n`).join("");
  });
  return printed.join("");
}

/** Gives the sources at the end of a file, and the file without them. */
export function splitSources(file: SourceFile): { readonly rest: SourceFile; readonly sources: SourceFile[] } {
  const sources: SourceFile[] = [];
  const offset = file.text.search(/^source "/m);
  if (offset < 0) return { rest: file, sources };
  const scanner = new Scanner(file, offset);
  while (!scanner.isAtEnd) {
    scanner.expect(/source\b/y, "a line of the source in double quotes, or the next `source`");
    const path = scanner.acceptString() ?? scanner.expected("a path in double quotes");
    const start = scanner.accept(/at\b/y) ? scanner.expectInteger("the span of its first byte") : undefined;
    scanner.endLine();
    let text = "";
    for (let line = scanner.acceptString(); line !== undefined; line = scanner.acceptString()) {
      text += line;
      scanner.endLine();
    }
    if (start === undefined) addSource(sources, path, text);
    else sources.push({ path, text, start });
  }
  return { rest: { ...file, text: file.text.slice(0, offset) }, sources };
}
