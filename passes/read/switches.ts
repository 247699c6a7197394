import type { Switches } from "../../languages/generated/Syntax.ts";

/** The switches in force at a span. Every file has an entry at its start, so this also holds across includes. */
export function switchesAt(switches: readonly Switches[], span: number): Switches {
  let low = 0;
  let high = switches.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (switches[middle].span <= span) low = middle;
    else high = middle - 1;
  }
  return switches[low];
}
