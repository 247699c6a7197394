/** Printed programs. Text keeps the spans of the nodes that it shows, so that a viewer can link it to the source. */

export type Phrase = string | { readonly span: number; readonly parts: readonly Phrase[] };

export interface Line {
  readonly indent: number;
  readonly text: Phrase;
}

export type Listing = readonly Line[];

export const phrase = (span: number, ...parts: Phrase[]): Phrase => ({ span, parts });

export const line = (text: Phrase, indent: number = 0): Line => ({ indent, text });

export const indented = (lines: Listing): Line[] => lines.map(({ indent, text }) => ({ indent: indent + 1, text }));

export const separated = (parts: readonly Phrase[], separator: string): Phrase[] =>
  parts.flatMap((part, index) => (index === 0 ? [part] : [separator, part]));

export const plainText = (text: Phrase): string =>
  typeof text === "string" ? text : text.parts.map(plainText).join("");

export const render = (listing: Listing): string =>
  listing.map(({ indent, text }) => `${("  ".repeat(indent) + plainText(text)).trimEnd()}\n`).join("");
