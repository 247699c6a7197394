/** Functions that only compute, and that end by calling themselves or a partner, often with their arguments shuffled. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, indented, type Lines } from "../text.ts";
import { longInt } from "./integers.ts";

/** Deeper than the rounds of one frame, at times. */
const mostDepth = 80;

function tailRecursion(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (!scope.canNest || here.effects === "none" || here.repeats > 1) return undefined;
  const names = dice.several(1, dice.percent(30) ? 2 : 1, () => draft.fresh("Fun"));
  const [depth, ...values] = dice.several(3, 5, () => draft.fresh("p"));
  const heading = (name: string): string => `function ${name}(${[depth, ...values].join(", ")}: LongInt): LongInt;`;

  const value = (): string => dice.pick(values);
  const formula = (): string =>
    dice.either(value, value, () => `(${value()} ${dice.pick(["xor", "and", "or"])} ${dice.pick([depth, value()])})`);
  const call = (): string => applied(dice.pick(names), `${depth} - ${dice.between(1, 2)}`, ...values.map(formula));
  // One in four is no tail call.
  const step = (): Lines => [assignment("Result", dice.percent(25) ? `${call()} xor ${value()}` : call())];
  const body = (): Lines =>
    branch(
      `${depth} <= 0`,
      [assignment("Result", values.map((each, at) => `(${each} and 255) shl ${6 * at}`).join(" xor "))],
      dice.percent(50) ? step() : branch(`${value()} < ${value()}`, step(), step()),
    );

  draft.room--;
  draft.work += mostDepth;
  draft.main.routineLines.push(
    ...names.slice(1).map((name) => `${heading(name)} forward;`),
    ...names.flatMap((name) => [heading(name), "begin", ...indented(body()), "end;"]),
  );
  const args = values.map(() => scope.value(longInt));
  return [`WriteLn(${applied(names[0], `${dice.between(1, mostDepth)}`, ...args)});`];
}

export const tailCalls: Feature = { name: "tail-calls", statements: [tailRecursion] };
