/** Work for the optimisers: expressions that look the same or invariant, and that sometimes are not. */
import type { Feature } from "../feature.ts";
import { callStatement, define, signatureFor } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, type Lines, performed, under, writeLine } from "../text.ts";
import { aCondition } from "./basics.ts";
import { anInteger, anIntegerType, integerIn } from "./integers.ts";

/** The same expression before and after statements that may change what it reads. */
function repeated(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (!scope.canNest || here.effects === "none") return undefined;
  const type = anIntegerType(scope.draft);
  const [left, right, operator] = [scope.target(type), anInteger(scope), dice.pick(["+", "-", "*", "xor", "<"])];
  const shown = writeLine([`${left} ${operator} ${right}`, `${right} ${operator} ${left}`]);
  const change = (): Lines => (dice.percent(50) ? scope.block(1) : [assignment(left, scope.value(type))]);
  return [...shown, ...(dice.percent(50) ? change() : branch(aCondition(scope), [...change(), ...shown])), ...shown];
}

/** A loop that sums something that its body may change, or that must not be computed unless the loop gets to it. */
function invariant(scope: Scope): Lines | undefined {
  const { dice } = scope;
  const inside = scope.looping(3);
  if (!inside) return undefined;
  const type = anIntegerType(scope.draft);
  const [index, sum, divisor] = [
    scope.hidden("i", "LongInt"),
    scope.hidden("s", "Int64"),
    scope.hidden("n", "LongInt"),
  ];
  const read = scope.flat.target(type);
  const added = performed("Inc", sum, `${read} ${dice.pick(["*", "+", "xor"])} ${anInteger(inside)}`);
  const body = dice.either<Lines>(
    () => [added, ...inside.block(1)],
    () => [added, performed("Inc", read, index)],
    () => [added, ...branch(`${divisor} <> 0`, [performed("Inc", sum, `1000 div ${divisor}`)])],
  );
  return [
    assignment(sum, "0"),
    assignment(divisor, integerIn(scope, 0, 1)),
    ...under(`for ${index} := 1 to ${dice.percent(50) ? "3" : `${divisor} + 2`} do`, body),
    assignment(scope.target(type), sum),
  ];
}

/** Variables that trade places in a loop, or that are read after their next value is made: the traps of leaving SSA. */
function rotation(scope: Scope): Lines | undefined {
  const { dice } = scope;
  if (!scope.looping(3) || scope.here.effects === "none") return undefined;
  const type = anIntegerType(scope.draft);
  const [index, spare] = [scope.hidden("i", "LongInt"), scope.hidden("s", type.name)];
  const ring = dice.several(2, 3, () => scope.hidden("s", type.name));
  const last = dice.percent(60) ? spare : `${spare} + ${ring[0]}`;
  const moves = [spare, ...ring].map((target, position) => assignment(target, ring[position] ?? last));
  return [
    ...ring.map((name) => assignment(name, scope.but({ depth: 1 }).value(type))),
    ...under(`for ${index} := 0 to ${integerIn(scope, 1, 4)} do`, moves),
    ...writeLine([spare, ...ring]),
  ];
}

/** The same, in a routine, where variables are not in memory. */
export const inRoutine =
  (rule: (scope: Scope) => Lines | undefined) =>
  (scope: Scope): Lines | undefined => {
    if (scope.here.frame.parent || !scope.canNest) return rule(scope);
    return callStatement(
      scope,
      define(scope, scope.draft.main, signatureFor(scope, scope.here.effects), (inner) => rule(inner) ?? inner.block()),
    );
  };

export const redundancy: Feature = {
  name: "redundancy",
  statements: [repeated, invariant, inRoutine(repeated), inRoutine(invariant), inRoutine(rotation)],
};
