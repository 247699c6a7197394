/** Jumps forwards out of anything, backwards a counted number of times, and into the middle of a loop. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, type Lines, performed } from "../text.ts";
import { aCondition } from "./basics.ts";

function newLabel({ draft, here }: Scope): string {
  const label = draft.fresh("L");
  here.frame.labels.push(label);
  return label;
}

function forwards(scope: Scope): Lines | undefined {
  if (!scope.canNest) return undefined;
  const label = newLabel(scope);
  const skipped = scope.but({ jumps: [...scope.here.jumps, `goto ${label};`] }).block();
  return [...branch(aCondition(scope), [`goto ${label};`]), ...skipped, `${label}: ;`];
}

/** With a second way in, the loop is irreducible. */
function backwards(scope: Scope): Lines | undefined {
  const inside = scope.looping(3, []);
  if (!inside) return undefined;
  const [top, count] = [newLabel(scope), scope.hidden("n", "LongInt")];
  const middle = scope.dice.percent(60) ? newLabel(scope) : undefined;
  return [
    assignment(count, "0"),
    ...(middle ? branch(aCondition(scope), [`goto ${middle};`]) : []),
    `${top}: ;`,
    ...inside.block(1),
    ...(middle ? [`${middle}: ;`, ...inside.block(1)] : []),
    performed("Inc", count),
    ...branch(`${count} < 3`, [`goto ${top};`]),
  ];
}

export const gotos: Feature = { name: "gotos", statements: [forwards, backwards] };
