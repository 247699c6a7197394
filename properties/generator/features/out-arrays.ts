/** `out` open arrays of a managed type. */
import type { Scope } from "../scope.ts";
import { assignment, type Lines } from "../text.ts";

/** The callee finds the elements that it is given empty, and the others are left alone. */
export function outElements(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (here.effects === "none" || here.repeats > 2) return undefined;
  const [texts, renew] = [scope.hidden("a", draft.define("TTexts", "array[0..2] of AnsiString")), draft.fresh("Renew")];
  draft.main.routineLines.push(`procedure ${renew}(out A: array of AnsiString); begin A[0] := A[0] + 'new' end;`);
  const elements = [0, 1, 2].map((at) => `${texts}[${at}]`);
  return [
    ...elements.map((element) => assignment(element, "'old'")),
    `${renew}(${texts}${dice.pick(["", "[1..2]", "[0..1]"])});`,
    `WriteLn(${elements.join(", '/', ")});`,
  ];
}
