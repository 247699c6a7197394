/**
 * A line that is added to a file moves the spans of all that follows, but changes none of its code. So the cache gives
 * each line _stable_ spans, which it keeps for as long as the line's text and its order among the others stay. The passes
 * only carry spans along, so they are given these, and the true ones are put back for the linker.
 */
import { diffLines } from "diff";
import { countUpTo, type SourceFile, sourceSpanOf, spansPerCopy } from "../../../languages/kit/sources.ts";
import type { Digest, StoredFile, StoredSources, Stretch } from "./entry.ts";

/** A file with more changed lines than this counts as new, since comparing takes time in their square. */
const mostChangedLines = 1000;

/** A file has a span for the position after its last byte. */
const spansIn = ({ text }: SourceFile): number => text.length + 1;

/** Whether the sources would still find stable spans if all of them were new. */
export const hasRoomFor = (sources: readonly SourceFile[], { unused }: StoredSources): boolean =>
  sources.reduce((end, file) => end + spansIn(file), unused) < spansPerCopy;

/** Spans from `from` on, up to the next move's, become those from `to` on. */
interface Move {
  readonly from: number;
  readonly to: number;
}

function applying(unordered: readonly Move[]): (span: number) => number {
  const moves = [{ from: 0, to: 0 }, ...unordered].sort((a, b) => a.from - b.from);
  // Most spans are near the one before.
  let [start, end, distance] = [0, 0, 0];
  return (span) => {
    const place = sourceSpanOf(span);
    if (place < start || place >= end) {
      const count = countUpTo(moves, place, ({ from }) => from);
      const { from, to } = moves[count - 1];
      [start, end, distance] = [from, moves[count]?.from ?? spansPerCopy, to - from];
    }
    return span + distance;
  };
}

export class StableSpans implements StoredSources {
  readonly files: readonly StoredFile[];
  unused: number;

  constructor(sources: readonly SourceFile[], earlier: StoredSources | undefined, digestOf: Digest) {
    // A file that is included twice is there twice.
    const unmatched = new Map<string, StoredFile[]>();
    for (const file of earlier?.files ?? []) unmatched.set(file.path, [...(unmatched.get(file.path) ?? []), file]);
    this.unused = earlier?.unused ?? 0;
    this.files = sources.map((source) => {
      const { path, text, start } = source;
      const [old, digest] = [unmatched.get(path)?.shift(), digestOf(text)];
      // In a first build, the stable spans are the true ones.
      if (!earlier) this.unused = start;
      const stretches = old?.digest === digest ? old.stretches : this.stretchesOf(source, old);
      return { path, digest, stretches, text: () => text };
    });
  }

  /** The functions from the true spans of these sources to the stable ones, and back. Undefined if they are the same. */
  renumberings(sources: readonly SourceFile[]): Record<"toStable" | "toTrue", ((span: number) => number) | undefined> {
    const moves = this.files.flatMap(({ stretches }, at) =>
      stretches.map(([offset, , stable]) => ({ from: sources[at].start + offset, to: stable })),
    );
    if (moves.every(({ from, to }) => from === to)) return { toStable: undefined, toTrue: undefined };
    return { toStable: applying(moves), toTrue: applying(moves.map(({ from, to }) => ({ from: to, to: from }))) };
  }

  private stretchesOf(source: SourceFile, old: StoredFile | undefined): Stretch[] {
    const changes = old && diffLines(`${old.text()}\n`, `${source.text}\n`, { maxEditLength: mostChangedLines });
    if (!changes) return [this.newStretch(0, spansIn(source))];
    const stretches: Stretch[] = [];
    let [oldOffset, offset] = [0, 0];
    for (const { added, removed, value } of changes) {
      if (added) stretches.push(this.newStretch(offset, value.length));
      else if (!removed) stretches.push(...moved(old.stretches, oldOffset, value.length, offset));
      if (!added) oldOffset += value.length;
      if (!removed) offset += value.length;
    }
    return stretches;
  }

  private newStretch(offset: number, length: number): Stretch {
    this.unused += length;
    return [offset, length, this.unused - length];
  }
}

/** The stretches of `count` bytes that were at one offset, and are now at another. */
const moved = (stretches: readonly Stretch[], from: number, count: number, to: number): Stretch[] =>
  stretches.flatMap(([offset, length, stable]): Stretch[] => {
    const [start, end] = [Math.max(offset, from), Math.min(offset + length, from + count)];
    return start < end ? [[start - from + to, end - start, stable + start - offset]] : [];
  });
