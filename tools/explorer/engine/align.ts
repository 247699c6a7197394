/**
 * Sets two listings side by side. Text alone cannot say which instruction became which, but spans can: lines are paired
 * by ever weaker likenesses, each tried only between the pairs that the stronger ones found.
 */
import { diffArrays } from "diff";
import type { ShownLine } from "./lines.ts";

export interface Row {
  readonly before: ShownLine | null;
  readonly after: ShownLine | null;
}

/** Lines are alike if their keys are equal and not empty. */
type Likeness = (line: ShownLine) => string;

const spanOf = ({ marks }: ShownLine): string => String(marks.at(-1)?.[2] ?? "");

const sameLine: Likeness = (line) => spanOf(line) && `${spanOf(line)} ${line.text}`;
const sameHeading: Likeness = (line) => (line.indent === 0 ? spanOf(line) : "");
const sameText: Likeness = (line) => `"${line.text.toLowerCase()}`;

export const ofDefinitions: readonly Likeness[] = [sameLine, sameHeading, spanOf, sameText];

/**
 * For the passes that read a program. A module's heading stands above its routines but lends its span to its body, which
 * comes below them. And a keyword on a line of its own has the span of whatever follows it.
 */
export const ofSource: readonly Likeness[] = [
  sameLine,
  (line) => (/^(begin|var|const|type)$/i.test(line.text) ? "" : spanOf(line)),
  sameText,
];

/** A diff takes time in the square of its edits. Past this many, a likeness is skipped. */
const maxEditLength = 1000;

/** The positions of the longest run of pairs that are alike. */
function anchors(before: readonly ShownLine[], after: readonly ShownLine[], key: Likeness): [number, number][] {
  const keys = [before.map(key), after.map(key)];
  // A line that nothing on the other side is like would only slow the diff down.
  const [left, right] = keys.map((own, side) => {
    const others = new Set(keys[1 - side]);
    return [...own.keys()].filter((index) => own[index] !== "" && others.has(own[index]));
  });
  const [leftKeys, rightKeys] = [left, right].map((indices, side) => indices.map((index) => keys[side][index]));
  const pairs: [number, number][] = [];
  let [inLeft, inRight] = [0, 0];
  for (const { added, removed, count } of diffArrays(leftKeys, rightKeys, { maxEditLength }) ?? []) {
    if (!added && !removed) for (let n = 0; n < count; n++) pairs.push([left[inLeft + n], right[inRight + n]]);
    if (!added) inLeft += count;
    if (!removed) inRight += count;
  }
  return pairs;
}

export function align(
  allBefore: readonly ShownLine[],
  allAfter: readonly ShownLine[],
  likenesses: readonly Likeness[] = ofDefinitions,
): Row[] {
  const rows: Row[] = [];
  function pair(before: readonly ShownLine[], after: readonly ShownLine[], strength: number): void {
    if (strength === likenesses.length || before.length === 0 || after.length === 0) {
      for (let index = 0; index < Math.max(before.length, after.length); index++)
        rows.push({ before: before[index] ?? null, after: after[index] ?? null });
      return;
    }
    let [doneBefore, doneAfter] = [0, 0];
    for (const [left, right] of anchors(before, after, likenesses[strength])) {
      pair(before.slice(doneBefore, left), after.slice(doneAfter, right), strength + 1);
      rows.push({ before: before[left], after: after[right] });
      [doneBefore, doneAfter] = [left + 1, right + 1];
    }
    pair(before.slice(doneBefore), after.slice(doneAfter), strength + 1);
  }
  pair(allBefore, allAfter, 0);
  return rows;
}
