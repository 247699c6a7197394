/** Listings as the page shows them: flat text, and which stretch of it stems from which span. */

import type { Line, Phrase } from "../../../languages/kit/listing.ts";
import type { SourceFile } from "../../../languages/kit/sources.ts";
import { sourceSpanOf } from "../../../languages/kit/sources.ts";
import type { Only } from "../../../languages/printers.ts";
import { printerFor } from "../../../languages/printers.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { decodeUtf8 } from "../bytes.ts";

export type Mark = readonly [from: number, to: number, span: number];

export interface ShownLine {
  readonly indent: number;
  readonly text: string;
  /** An inner phrase comes before those around it. */
  readonly marks: readonly Mark[];
}

export function flatten({ indent, text: whole }: Line): ShownLine {
  const marks: Mark[] = [];
  let text = "";
  function add(phrase: Phrase): void {
    if (typeof phrase === "string") {
      text += phrase;
      return;
    }
    const from = text.length;
    phrase.parts.forEach(add);
    if (phrase.span !== 0) marks.push([from, text.length, sourceSpanOf(phrase.span)]);
  }
  add(whole);
  return { indent, text: text.trimEnd(), marks };
}

export const isOwn = ({ path }: SourceFile): boolean => !path.startsWith("<runtime>/");

/** Each word gets its span, as it will have once it is a token. */
function sourceLines({ text, start }: SourceFile): ShownLine[] {
  return [...text.matchAll(/(?<=^|\n|\r(?!\n)).*/g)].map((line) => {
    const parts = [...line[0].matchAll(/\s+|[\w\x80-\xff]+|./g)].map((word) => ({
      span: word[0].trim() === "" ? 0 : start + line.index + word.index,
      parts: [/[\x80-\xff]/.test(word[0]) ? decodeUtf8(word[0]) : word[0]],
    }));
    return flatten({ indent: 0, text: { span: 0, parts } });
  });
}

export function linesOf({ done, plan, language, program }: Compilation, only: Only | undefined): ShownLine[] {
  if (done === 0) return plan.setting.sources.filter(isOwn).flatMap(sourceLines);
  return printerFor(language).print(program, only).map(flatten);
}
