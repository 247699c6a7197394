/** One line of a listing. It is only ever text: nothing here makes markup of it. */
import type { JSX } from "preact";
import type { ShownLine } from "../../engine/lines.ts";
import { type Selection, selection, selectNode } from "../state.ts";
import { listingTokens, type Token } from "../tokens.ts";
import type { Stretch } from "./changed-stretches.ts";

/** Static data can make a line of any length. */
const longestLine = 2000;

export const tokensOf = ({ text }: ShownLine): Token[] =>
  listingTokens(text.length > longestLine ? `${text.slice(0, longestLine)}…` : text);

const isIn = (chosen: Selection | null, span: number): boolean => !!chosen && chosen.from <= span && span < chosen.to;

export const isLit = (line: ShownLine | null, chosen: Selection | null): boolean =>
  line?.marks.some(([, , span]) => isIn(chosen, span)) ?? false;

interface CodeProps {
  readonly line: ShownLine;
  readonly class?: string;
  readonly title?: string;
  /** What the other side lacks. */
  readonly changed?: readonly Stretch[];
}

export function Code({ line, class: classes = "", title, changed = [] }: CodeProps): JSX.Element {
  const litMarks = line.marks.filter(([, , span]) => isIn(selection.value, span));
  const pieces = tokensOf(line).map(({ text, from, kind }) => {
    const [isLitToken, isChanged] = [litMarks, changed].map((all) =>
      all.some(([start, end]) => start <= from && from < end),
    );
    return (
      <span key={from} data-at={from} class={`${kind}${isLitToken ? " lit" : ""}${isChanged ? " changed" : ""}`}>
        {text}
      </span>
    );
  });
  function choose({ target }: MouseEvent): void {
    if (getSelection()?.isCollapsed === false) return;
    const at = target instanceof HTMLElement ? Number(target.dataset.at) : Number.NaN;
    const mark = line.marks.find(([start, end]) => start <= at && at < end) ?? line.marks.at(-1);
    selectNode(mark?.[2] ?? 0);
  }
  return (
    // From the keyboard, nodes are selected through the source.
    <div class={`line ${classes}`} style={{ "--indent": line.indent }} title={title} onPointerUp={choose}>
      {pieces}
    </div>
  );
}
