/** Brackets that go on one line if they fit, and otherwise have a line for each item. Takes linear time at any depth. */

/** When broken, `numbered` puts each item's index in a comment, and `filled` puts as many on a line as fit. */
type Style = "plain" | "numbered" | "filled";

interface Brackets {
  readonly opening: string;
  readonly items: readonly Layout[];
  readonly closing: string;
  readonly style: Style;
  /** On one line. */
  readonly width: number;
}

export type Layout = string | Brackets;

const lineWidth = 120;
const deepestIndent = 60;

const widthOf = (layout: Layout): number => (typeof layout === "string" ? layout.length : layout.width);

export function bracketed(opening: string, items: readonly Layout[], closing: string, style: Style): Layout {
  const width = items.reduce((sum: number, item) => sum + widthOf(item) + 2, opening.length + closing.length);
  return { opening, items, closing, style, width };
}

export const prefixed = (prefix: string, layout: Layout): Layout =>
  typeof layout === "string"
    ? prefix + layout
    : { ...layout, opening: prefix + layout.opening, width: prefix.length + layout.width };

const flat = (layout: Layout): string =>
  typeof layout === "string" ? layout : layout.opening + layout.items.map(flat).join(", ") + layout.closing;

/** Joins words with commas, into lines of about this width. */
export function filled(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length + 2 <= width) lines[last] += `, ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function laidOut(root: Layout): string {
  const lines: string[] = [];
  function write(layout: Layout, indent: number, comma: string, comment: string): void {
    const margin = " ".repeat(indent);
    if (typeof layout === "string" || layout.items.length === 0 || indent + layout.width <= lineWidth) {
      lines.push(margin + flat(layout) + comma + comment);
      return;
    }
    const inner = Math.min(indent + 2, deepestIndent);
    const items = layout.style === "filled" ? filled(layout.items.map(flat), lineWidth - inner) : layout.items;
    lines.push(margin + layout.opening + comment);
    for (const [index, item] of items.entries())
      write(item, inner, ",", layout.style === "numbered" ? ` ; ${index}` : "");
    lines.push(margin + layout.closing + comma);
  }
  write(root, 0, "", "");
  return `${lines.join("\n")}\n`;
}
