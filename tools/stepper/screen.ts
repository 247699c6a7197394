/** The stepper's state as lines of text. */
import picocolors from "picocolors";
import { matches, type State } from "./state.ts";
import type { Marked, Step } from "./steps.ts";

const { bold, dim, green, inverse, red, yellow } = picocolors;

/** The heading, the summary and the keys. */
export const frameRows = 3;

const keys = "←→ step  n p changed  ↑↓ scroll  / jump  d diff/all  r run  q quit";

const unchanged: Marked = { mark: " ", text: "(nothing changed)" };

const paints = { " ": String, "+": green, "-": red, "~": dim } as const;

export const contentsOf = (step: Step, view: State["view"]): readonly Marked[] =>
  view === "listing" ? step.listing() : step.diff().length > 0 ? step.diff() : [unchanged];

export const plain = ({ mark, text }: Marked): string => (mark === "~" ? "  ..." : `${mark} ${text}`.trimEnd());

export function wrapped(lines: readonly Marked[], columns: number): Marked[] {
  const piece = new RegExp(`.{1,${Math.max(columns - 2, 1)}}`, "gu");
  return lines.flatMap(({ mark, text }) => (text.match(piece) ?? [""]).map((part) => ({ mark, text: part })));
}

export function screen(
  state: State,
  steps: readonly Step[],
  body: readonly Marked[],
  columns: number,
  rows: number,
): string[] {
  const { heading, summary } = steps[state.index];
  const room = Math.max(rows - frameRows, 1);
  const fit = (text: string): string => text.slice(0, columns);
  const shown = body.slice(state.scroll, state.scroll + room).map((line) => paints[line.mark](plain(line)));
  const place = body.length > room ? `${state.scroll + 1}-${state.scroll + shown.length} of ${body.length} ` : "";
  const candidates = matches(steps, state.query ?? "").map(({ id }) => id);
  const prompt = state.query === null ? null : `Jump to: ${state.query}_  ${candidates.join(" ")}`;
  const last = prompt ?? state.message;
  return [
    inverse(bold(fit(` ${heading}`.padEnd(columns - place.length) + place))),
    fit(` ${summary}`),
    ...shown,
    ...Array<string>(room - shown.length).fill(""),
    last === null ? dim(fit(keys)) : yellow(fit(last)),
  ];
}
