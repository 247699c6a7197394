import { diffArrays } from "diff";
import type { Token } from "../tokens.ts";

export type Stretch = readonly [from: number, to: number];

/** The stretches of each line that the other lacks. */
export function changedStretches(before: readonly Token[], after: readonly Token[]): Stretch[][] {
  const sides = [before, after].map((tokens) => tokens.filter(({ text }) => text.trim() !== ""));
  // A diff matches what it can as early as it can, which would part a line's unchanged end from its last operator.
  while (sides[0].length > 0 && sides[0].at(-1)?.text === sides[1].at(-1)?.text) for (const side of sides) side.pop();
  const [left, right] = sides.map((tokens) => tokens.map(({ text }) => text));
  const changes = diffArrays(left, right, { maxEditLength: 200 }) ?? [];
  return sides.map((tokens, side) =>
    changes
      .filter(({ added, removed }) => !(side === 0 ? added : removed))
      .flatMap(({ added, removed, count }): Stretch[] => {
        const run = tokens.splice(0, count);
        const last = run[count - 1];
        return added || removed ? [[run[0].from, last.from + last.text.length]] : [];
      }),
  );
}
