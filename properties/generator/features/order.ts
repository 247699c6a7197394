/** Operands that change what their neighbours read, in the shapes whose order fpc keeps at every level of optimisation. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import type { Lines } from "../text.ts";

function race(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (here.effects !== "any" || here.repeats > 3) return undefined;
  const [total, cells, bump, join, wide] = ["total", "cells", "Bump", "Join", "Wide"].map((prefix) =>
    draft.fresh(prefix),
  );
  const type = dice.pick(["LongInt", "Int64", "Int64", "SmallInt"]);
  draft.main.declare("var", `${total}: ${type}; ${cells}: array[0..3] of ${type}`);
  draft.main.routineLines.push(
    `function ${bump}(By: LongInt): ${type}; begin Write(By, ' '); Inc(${total}, By); Result := By end;`,
    `function ${join}(A, B, C: ${type}): ${type}; begin Result := (A * 7 + B * 3 + C) mod 100 end;`,
    `function ${wide}(X: Extended): ${type}; begin Result := ${bump}(Trunc(X)) end;`,
  );
  const call = (): string => `${dice.pick([bump, bump, wide])}(${dice.between(1, 9)})`;
  const operand = (depth: number): string => {
    if (depth === 0) return dice.percent(50) ? total : call();
    const inner = (): string => operand(dice.below(depth));
    return dice.either(
      () => `(${inner()} ${dice.pick(["+", "-", "*"])} ${inner()})`,
      () => `(${total} ${dice.pick(["+", "-"])} ${inner()})`,
      () => `${join}(${inner()}, ${inner()}, ${inner()})`,
      () => `${cells}[${inner()} and 3]`,
    );
  };
  const statement = (): string =>
    dice.either(
      () => `${total} := ${operand(2)};`,
      () => `${dice.pick(["Inc", "Dec"])}(${total}, ${operand(dice.below(2))});`,
      () => `${cells}[${operand(0)} and 3] := ${operand(1)};`,
      () => `Write(${operand(1)} ${dice.pick(["<", "="])} ${operand(0)}, ' ');`,
    );
  const shown = `WriteLn(${total}, ' ', ${[0, 1, 2, 3].map((at) => `${cells}[${at}]`).join(", ',', ")});`;
  return dice.several(1, 3, () => [`${total} := ${dice.below(9)};`, statement(), shown]).flat();
}

export const order: Feature = { name: "order", statements: [race] };
