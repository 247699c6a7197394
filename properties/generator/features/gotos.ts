/** Jumps forwards out of anything, backwards a counted number of times, and into the middle of a loop. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, type Lines, performed, writeLine } from "../text.ts";
import { aCondition } from "./basics.ts";
import { integerIn } from "./integers.ts";
import { inRoutine } from "./redundancy.ts";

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

/** A loop with two ways round, which bring different values. */
function twoWaysRound(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (!scope.looping(4) || here.effects === "none") return undefined;
  const [top, count, sum] = [newLabel(scope), scope.hidden("n", "LongInt"), scope.hidden("s", "LongInt")];
  const way = (operator: string): Lines => [
    assignment(sum, `${sum} * ${dice.between(2, 5)} ${operator} ${count}`),
    ...branch(`${count} < ${dice.between(4, 5)}`, [`goto ${top};`]),
  ];
  return [
    assignment(count, "0"),
    assignment(sum, integerIn(scope, 1, 9)),
    `${top}: ;`,
    performed("Inc", count),
    ...branch(`Odd(${count})`, way("+"), way("-")),
    ...writeLine([sum]),
  ];
}

export const gotos: Feature = {
  name: "gotos",
  statements: [forwards, forwards, backwards, backwards, inRoutine(twoWaysRound)],
};
