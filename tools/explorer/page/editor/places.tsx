/** Messages that name a place, as in `sum.pas:7:3`. A click on one takes the editor there. */
import type { EditorState, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { ownPass } from "../state.ts";
import { shownFiles } from "./shown.ts";

export interface Place {
  readonly path: string;
  readonly line: number;
  /** In characters, from 1. */
  readonly column: number;
}

export const wantedPlace = signal<Place | null>(null);

/** Puts the caret at a place, or as near as the text now allows. */
export function caretAt({ doc }: EditorState, { line, column }: Place): TransactionSpec {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const anchor = from + [...text].slice(0, column - 1).join("").length;
  return { selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) };
}

export function placeIn(text: string, paths: readonly string[]): Place | undefined {
  const longestFirst = paths.toSorted((a, b) => b.length - a.length);
  for (const { 1: line, 2: column = 1, index } of text.matchAll(/:(\d+)(?::(\d+))?/g)) {
    const path = longestFirst.find((each) => text.endsWith(each, index));
    if (path !== undefined) return { path, line: Number(line), column: Number(column) };
  }
  return undefined;
}

/** Each line that names a place is a button, together with the lines after it that name none. */
export function PlacedText({ text }: { readonly text: string }): JSX.Element {
  const paths = [Object.keys(shownFiles.value), ownPass.value?.file ?? []].flat();
  const messages: { readonly place: Place | undefined; readonly lines: string[] }[] = [];
  for (const line of text.split("\n")) {
    const place = placeIn(line, paths);
    if (place || messages.length === 0) messages.push({ place, lines: [] });
    messages.at(-1)?.lines.push(line);
  }
  const parts = messages.map(({ place, lines }, index) =>
    place ? (
      <button
        key={index}
        type="button"
        class="placed"
        title="Go there"
        onClick={() => (wantedPlace.value = { ...place })}
      >
        {lines.join("\n")}
      </button>
    ) : (
      lines.join("\n")
    ),
  );
  return <>{parts}</>;
}
