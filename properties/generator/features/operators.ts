/** Overloaded operators and a conversion, on a record that boxes one value. Each says that it was called. */

import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { SetType } from "./sets.ts";

interface Operator {
  readonly symbol: string;
  readonly delphiName: string;
  readonly signature: string;
  readonly body: string;
}

/** `Count` records the shape of the expression, and `Held` which operand's value came through. */
const operatorsOf = (box: string, held: string): Operator[] => [
  {
    symbol: ":=",
    delphiName: "Implicit",
    signature: `(const A: ${held}): ${box}`,
    body: "Result.Held := A; Result.Count := 1",
  },
  {
    symbol: "+",
    delphiName: "Add",
    signature: `(const A, B: ${box}): ${box}`,
    body: "Result.Count := A.Count + 2 * B.Count; Result.Held := B.Held",
  },
  {
    symbol: "*",
    delphiName: "Multiply",
    signature: `(A, B: ${box}): ${box}`,
    body: "Inc(A.Count, 3 * B.Count); Result := A",
  },
  { symbol: "-", delphiName: "Negative", signature: `(A: ${box}): ${box}`, body: "A.Count := -A.Count; Result := A" },
  { symbol: "=", delphiName: "Equal", signature: `(const A, B: ${box}): Boolean`, body: "Result := A.Count = B.Count" },
];

function declareBox({ draft, dice }: Scope, held: Type): string {
  const hasSymbols = draft.dialect.mode.operators === "symbols";
  // Given a global operator on what a set converts to, fpc takes `s * [1]` for a use of it.
  const isGlobal = hasSymbols && dice.percent(60) && !(held instanceof SetType);
  if (hasSymbols && !isGlobal) draft.directives.add("{$modeswitch advancedrecords}");
  const box = draft.fresh("TBox");
  const operators = operatorsOf(box, held.name);
  const heading = (owner: string, { symbol, delphiName, signature }: Operator): string =>
    `${isGlobal ? "operator " : `class operator ${owner}`}${hasSymbols ? symbol : delphiName}${signature};`;
  const members = isGlobal ? [] : operators.map((operator) => heading("", operator));
  draft.main.declare("type", `${box} = record Count, Spare: Int64; Held: ${held.name}; ${members.join(" ")} end`);
  draft.main.routineLines.push(
    ...operators.map((each) => `${heading(`${box}.`, each)} begin Write('${each.symbol} '); ${each.body} end;`),
  );
  return box;
}

function useOperators(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (draft.dialect.mode.operators === "none" || here.effects === "none" || here.repeats > 3) return undefined;
  const held = scope.someType(({ bulk }) => bulk <= 3);
  const box = declareBox(scope, held);
  const boxes = [scope.hidden("b", box), scope.hidden("b", box)];
  const expression = (depth: number): string => {
    if (depth === 0 || dice.percent(25)) return dice.pick(boxes);
    const inner = (): string => expression(depth - 1);
    return dice.percent(25) ? `(-${inner()})` : `(${inner()} ${dice.pick(["+", "*"])} ${inner()})`;
  };
  const result = scope.hidden("b", box);
  return [
    ...boxes.map((each) => assignment(each, scope.source(held))),
    assignment(result, expression(2)),
    ...writeLine([`${result}.Count`, ...held.print(scope, `${result}.Held`)]),
    `WriteLn(${expression(1)} ${dice.pick(["=", "<>"])} ${expression(1)});`,
  ];
}

export const operators: Feature = { name: "operators", statements: [useOperators] };
