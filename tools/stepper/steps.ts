/** A program's passes, each with the text that the stepper shows for it. */
import { type Compilation, passIds } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { whyNotWhole } from "../../passes/driver/whole.ts";
import { named } from "../api/show.ts";
import { align, type Row } from "../explorer/engine/align.ts";
import { linesOf, type ShownLine } from "../explorer/engine/lines.ts";
import { routinesIn } from "../explorer/engine/trace.ts";

export interface Marked {
  /** `~` stands for lines that are left out. */
  readonly mark: " " | "+" | "-" | "~";
  readonly text: string;
}

export interface Step {
  readonly id: string;
  readonly heading: string;
  readonly summary: string;
  readonly stage: Compilation;
  listing(): readonly Marked[];
  /** Empty if the pass changed nothing. */
  diff(): readonly Marked[];
}

const context = 3;

function memoised<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A program's text must not be able to drive the terminal. */
const marked = (mark: Marked["mark"], { indent, text }: ShownLine): Marked => ({
  mark,
  text: "  ".repeat(indent) + text.replaceAll("\t", "  ").replace(/\p{Cc}/gu, "\ufffd"),
});

function unified(rows: readonly Row[]): Marked[] {
  const isChanged = rows.map(({ before, after }) => before?.text !== after?.text);
  if (!isChanged.includes(true)) return [];
  const lines: Marked[] = [];
  // A change shows all its old lines, then all its new ones.
  const added: Marked[] = [];
  rows.forEach(({ before, after }, at) => {
    if (isChanged[at]) {
      if (before) lines.push(marked("-", before));
      if (after) added.push(marked("+", after));
      if (!isChanged[at + 1]) for (const line of added.splice(0)) lines.push(line);
    } else if (after && isChanged.slice(Math.max(at - context, 0), at + context + 1).includes(true)) {
      lines.push(marked(" ", after));
    } else if (lines.at(-1)?.mark !== "~") lines.push({ mark: "~", text: "" });
  });
  return lines;
}

/** Compiles the whole program first, so that a refusal comes before the first screen. */
export function stepsOf(start: Compilation, routine: string | undefined): Step[] {
  const stages = [start];
  // Routines alone cannot be linked.
  const last = start.plan.steps.length - (whyNotWhole(start) ? 1 : 0);
  for (let stage = start; stage.done < last; stages.push(stage)) stage = stage.nextTaken();
  const only = routine === undefined ? undefined : named(routine);
  const routines = routinesIn(stages);
  if (only && !routines.some(only))
    throw new WrongCall(`the program has no routine named ${routine}; it has ${routines.join(", ")}`);
  const ids = passIds(start.plan.steps.map(({ pass }) => pass.name));
  // A snapshot's own passes count as taken, for it does not say which were.
  const total = start.done + stages.length - 1;
  return stages.flatMap((stage, index) => {
    const { pass, done } = stage;
    if (!pass) return [];
    const listing = (): Marked[] => linesOf(stage, only).map((line) => marked(" ", line));
    // A snapshot does not hold the program before its own pass.
    const diff =
      index === 0 ? listing : (): Marked[] => unified(align(linesOf(stages[index - 1], only), linesOf(stage, only)));
    const heading = `${start.done + index}/${total} ${ids[done - 1]}: ${pass.from.name} -> ${pass.to.name}`;
    return [
      { id: ids[done - 1], heading, summary: pass.summary, stage, listing: memoised(listing), diff: memoised(diff) },
    ];
  });
}
