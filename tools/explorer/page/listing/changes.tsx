/** Before and after, side by side. Rows are drawn in chunks, as they come into sight. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ComparedRow, Comparison } from "../../engine/changes.ts";
import { IconButton, Message } from "../controls.tsx";
import { selection } from "../state.ts";
import { changedStretches } from "./changed-stretches.ts";
import { Code, isLit, tokensOf } from "./code.tsx";
import { hasInSight, Listing } from "./listing.tsx";

const chunkRows = 8;

/** Around the row that is scrolled to: these are drawn at once. */
const [rowsAbove, rowsBelow] = [3, 12];

/** A short listing is drawn whole once the user pauses, so that the browser can search it. */
const whole = { rows: 160, milliseconds: 400 } as const;

function Row({ row, index }: { readonly row: ComparedRow; readonly index: number }): JSX.Element {
  const { before, after, isChanged, isEdited } = row;
  const changed = useMemo(
    () => (isEdited && before && after ? changedStretches(tokensOf(before), tokensOf(after)) : []),
    [row],
  );
  return (
    <div class="row" data-row={index}>
      {before ? (
        <Code line={before} class={`before ${isChanged ? "removed" : ""}`} changed={changed[0]} />
      ) : (
        <div class="gap" />
      )}
      {after ? (
        <Code line={after} class={`after ${isChanged ? "added" : ""}`} changed={changed[1]} />
      ) : (
        <div class="gap" />
      )}
    </div>
  );
}

interface ChunkProps {
  readonly rows: readonly ComparedRow[];
  readonly first: number;
  readonly isNeeded: boolean;
}

function Chunk({ rows, first, isNeeded }: ChunkProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [wasSeen, setSeen] = useState(false);
  useEffect(() => {
    const root = element.current?.parentElement;
    const onSight = (sights: IntersectionObserverEntry[]): void => {
      if (sights.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    };
    const observer = new IntersectionObserver(onSight, { root, rootMargin: "120px" });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const own = rows.slice(first, first + chunkRows);
  if (!wasSeen && !isNeeded) return <div ref={element} style={{ height: `${1.5 * own.length}em` }} />;
  return (
    <div ref={element}>
      {own.map((row, index) => (
        <Row key={first + index} row={row} index={first + index} />
      ))}
    </div>
  );
}

/** Where the last listing was left. Half-typed programs are refused, and their message takes its place for a while. */
let left: { readonly subject: string; readonly row: number } | undefined;

function topRowOf(scroller: HTMLElement | null): number {
  const drawn = [...(scroller?.querySelectorAll<HTMLElement>("[data-row]") ?? [])];
  return Number(drawn.find(({ offsetTop }) => offsetTop >= (scroller?.scrollTop ?? 0))?.dataset.row ?? 0);
}

/** It starts afresh for each pass, at the selection or else the first change, and keeps its place through edits. */
export function Changes({ comparison }: { readonly comparison: Comparison }): JSX.Element {
  const { subject, rows, from, to, omittedRows } = comparison;
  const scroller = useRef<HTMLElement>(null);
  const hunks = useMemo(() => [...rows.keys()].filter((at) => rows[at].isChanged && !rows[at - 1]?.isChanged), [rows]);
  const chosen = selection.value;
  const firstLit = (): number => rows.findIndex(({ before, after }) => isLit(after, chosen) || isLit(before, chosen));
  const start = left?.subject === subject ? Math.min(left.row, rows.length - 1) : (hunks[0] ?? 0);
  const [focus, setFocus] = useState(() => ({ row: firstLit() >= 0 ? firstLit() : start }));
  useLayoutEffect(() => {
    const element = scroller.current;
    return () => {
      const top = topRowOf(element);
      left = { subject, row: top && top + rowsAbove };
    };
  }, []);
  useEffect(() => {
    const isOutOfSight = scroller.current && !hasInSight(scroller.current, ".lit");
    if (isOutOfSight && firstLit() >= 0) setFocus({ row: firstLit() });
  }, [chosen]);
  useLayoutEffect(() => {
    const row = scroller.current?.querySelector<HTMLElement>(`[data-row="${focus.row}"]`);
    if (row && scroller.current)
      scroller.current.scrollTop = row.offsetTop - rowsAbove * 1.5 * Number.parseFloat(getComputedStyle(row).fontSize);
  }, [focus]);
  const [hasPaused, setPaused] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(true), whole.milliseconds);
    return () => clearTimeout(timer);
  }, []);
  const isNeeded = (first: number): boolean =>
    (hasPaused && rows.length <= whole.rows) ||
    (first + chunkRows > focus.row - rowsAbove && first < focus.row + rowsBelow);
  const [previous, next] = [hunks.findLast((row) => row < focus.row), hunks.find((row) => row > focus.row)];
  const firsts = Array.from({ length: Math.ceil(rows.length / chunkRows) }, (_, chunk) => chunk * chunkRows);
  return (
    <>
      <div class="captions">
        <span>
          Before <b>{from ?? "is not in the snapshot"}</b>
        </span>
        <span>
          After <b>{to}</b>
          <i>
            {from === null
              ? ""
              : hunks.length === 0
                ? "nothing changed"
                : `${hunks.length} ${hunks.length === 1 ? "change" : "changes"}`}
          </i>
          <IconButton
            id="previous-change"
            icon="up"
            label="Previous change (p)"
            disabled={previous === undefined}
            onClick={() => setFocus({ row: previous ?? 0 })}
          />
          <IconButton
            id="next-change"
            icon="down"
            label="Next change (n)"
            disabled={next === undefined}
            onClick={() => setFocus({ row: next ?? 0 })}
          />
        </span>
      </div>
      <Listing label="Before and after" class="comparison" scroller={scroller} data-pass={comparison.pass}>
        {firsts.map((first) => (
          <Chunk key={first} rows={rows} first={first} isNeeded={isNeeded(first)} />
        ))}
        {omittedRows > 0 && <Message>{omittedRows} more lines are not shown. Pick a routine to see them.</Message>}
      </Listing>
    </>
  );
}
