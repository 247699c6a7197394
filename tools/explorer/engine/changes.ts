/** What each pass changed. */
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { isRunnable } from "../../../properties/verify/evaluate.ts";
import { named } from "../../api/show.ts";
import { align, ofDefinitions, ofSource, type Row } from "./align.ts";
import { linesOf, type ShownLine } from "./lines.ts";
import type { Trace } from "./trace.ts";

export interface ComparedRow extends Row {
  /** A line that only moved in or out is not changed. */
  readonly isChanged: boolean;
  /** Whether it is changed within one notation, so that the words that differ are worth marking. */
  readonly isEdited: boolean;
}

export interface Comparison {
  readonly pass: string;
  /** The same for as long as only the text of the program changes. */
  readonly subject: string;
  /** Null for a snapshot's own pass. */
  readonly from: string | null;
  readonly to: string;
  readonly rows: readonly ComparedRow[];
  readonly omittedRows: number;
}

export interface Amount {
  readonly done: number;
  readonly removed: number;
  readonly added: number;
}

const mostRows = 20_000;

const isChanged = ({ before, after }: Row): boolean => before?.text !== after?.text;

/** Measuring aligns every pass, so a step finds its rows here, unless they are too many to keep. */
const rowsByStage = new WeakMap<Compilation, { readonly routine: string | null; readonly rows: readonly Row[] }>();
const mostCachedRows = 5000;

function rowsOf(before: Compilation | undefined, after: Compilation, routine: string | null): readonly Row[] {
  const [own, earlier] = [after, before].map((stage) => stage && rowsByStage.get(stage));
  if (own?.routine === routine) return own.rows;
  const lines = (stage: Compilation | undefined): ShownLine[] =>
    stage ? linesOf(stage, routine === null ? undefined : named(routine)) : [];
  const left = earlier?.routine === routine ? earlier.rows.flatMap((row) => row.after ?? []) : lines(before);
  const rows = align(left, lines(after), before && isRunnable(before) ? ofDefinitions : ofSource);
  if (rows.length <= mostCachedRows) rowsByStage.set(after, { routine, rows });
  return rows;
}

export function compare(before: Compilation | undefined, after: Compilation, routine: string | null): Comparison {
  const all = rowsOf(before, after, routine);
  const isOneNotation = before?.language.family === after.language.family;
  const rows = all.slice(0, mostRows).map((row) => {
    const differs = before !== undefined && isChanged(row);
    return { ...row, isChanged: differs, isEdited: differs && isOneNotation };
  });
  const [pass, from] = [after.pass?.name ?? "", before?.language.name ?? null];
  const subject = `${after.plan.setting.sources[0]?.path} ${after.done} ${pass} ${routine}`;
  return { pass, subject, from, to: after.language.name, rows, omittedRows: all.length - rows.length };
}

export function* amounts(trace: Trace, routine: string | null): Generator<Amount> {
  for (const [done, stage] of trace.stages) {
    const before = trace.before(done);
    if (!before) continue;
    const changed = rowsOf(before, stage, routine).filter(isChanged);
    const count = (side: keyof Row): number => changed.filter((row) => row[side]).length;
    yield { done, removed: count("before"), added: count("after") };
  }
}
