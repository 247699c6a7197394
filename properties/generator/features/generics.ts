/** A generic class and a generic method, each specialised for two types. Each specialisation counts its own calls. */

import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines } from "../text.ts";
import type { Type } from "../type.ts";

/** The words that a mode puts before a template and before a use of one. */
const wordsOf = ({ draft }: Scope): { generic: string; specialize: string } =>
  draft.dialect.mode.generics === "marked"
    ? { generic: "generic ", specialize: "specialize " }
    : { generic: "", specialize: "" };

/** Nothing calls `Forget`, so it is dropped. */
function declareCell(scope: Scope): string {
  const { draft, dice } = scope;
  const { generic } = wordsOf(scope);
  const cell = draft.fresh("TCell");
  const owner = generic ? cell : `${cell}<T>`;
  const members = [
    "Held: T; class var Puts: LongInt;",
    `procedure Put(const Given: T);${dice.percent(30) ? " virtual;" : ""}`,
    "procedure Forget;",
  ];
  const either = (tools: string): string =>
    `${generic}class function ${tools}Either<U>(First: Boolean; const A, B: U): U;`;
  draft.main.declare("type", `${generic}${cell}<T> = class ${members.join(" ")} end`);
  draft.main.declare("type", `${cell}Tools = class ${either("")} end`);
  draft.main.routineLines.push(
    `procedure ${owner}.Put(const Given: T); begin Inc(Puts); Held := Given end;`,
    `procedure ${owner}.Forget; begin Held := Default(T) end;`,
    either(`${cell}Tools.`),
    "begin if First then Result := A else Result := B end;",
  );
  return cell;
}

function useCell(scope: Scope, cell: string, held: Type): Lines {
  const { draft, dice } = scope;
  const { specialize } = wordsOf(scope);
  const type = draft.define("TFilled", `${specialize}${cell}<${held.name}>`);
  const [box, copy] = [scope.hidden("g", type), scope.hidden("g", held.name)];
  const either = `${cell}Tools.${specialize}Either<${held.name}>(Odd(${type}.Puts), ${box}.Held, ${copy})`;
  return [
    assignment(copy, scope.source(held)),
    assignment(box, `${type}.Create`),
    ...dice.several(1, 2, () => `${box}.Put(${scope.source(held)});`),
    assignment(copy, either),
    `WriteLn(${type}.Puts);`,
    `${box}.Free;`,
    ...scope.print(held, copy),
  ];
}

function useGenerics(scope: Scope): Lines | undefined {
  const { draft, here } = scope;
  if (draft.dialect.mode.generics === "none" || here.effects === "none" || here.repeats > 3) return undefined;
  const first = scope.someType(({ bulk }) => bulk <= 3);
  const second = draft.anyType(({ bulk }) => bulk <= 3);
  const cell = declareCell(scope);
  return [first, second].flatMap((held) => useCell(scope, cell, held));
}

export const generics: Feature = { name: "generics", statements: [useGenerics] };
