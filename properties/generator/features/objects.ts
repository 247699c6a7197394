/** Turbo Pascal objects, in a variable and on the heap. The descendant has a string, which only its table knows of. */

import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, type Lines, performed, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { aSmallType, declareNoisy, mayConstruct } from "./constructors.ts";
import { protectedBy } from "./exceptions.ts";

/** A constructor fails if its number is 1, and raises if it is 5. */
function declareObjects({ draft }: Scope, { name: type }: Type): [base: string, derived: string] {
  const init = `Init(Number: LongInt; Given: ${type});`;
  const methods = `constructor ${init} destructor Done; virtual; function Title: AnsiString; virtual;`;
  const base = draft.define("TThing", `object Inits: LongInt; Value: ${type}; ${methods} end`);
  const derived = draft.define("TThing", `object(${base}) Caption: AnsiString; ${methods} end`);
  draft.main.routineLines.push(
    `constructor ${base}.${init} begin Write('init', Inits, ' '); if Number = 1 then Fail; if Number = 5 then raise TObject.Create; Inc(Inits); Value := Given end;`,
    `destructor ${base}.Done; begin WriteLn('done') end;`,
    `function ${base}.Title: AnsiString; begin Result := 'base' end;`,
    `constructor ${derived}.${init} begin Str(Number, Caption); if not inherited Init(Number, Given) then Fail end;`,
    `destructor ${derived}.Done; begin Write(Caption, ' '); inherited Done end;`,
    `function ${derived}.Title: AnsiString; begin Result := 'derived' + Caption end;`,
  );
  return [base, derived];
}

function useObject(scope: Scope): Lines | undefined {
  if (!mayConstruct(scope)) return undefined;
  const { draft, dice } = scope;
  const [type, noisy] = [aSmallType(scope), declareNoisy(scope)];
  const [base, derived] = declareObjects(scope, type);
  const init = (number: number, value: string): string =>
    applied("Init", dice.pick([`${number}`, `${noisy}(${number})`]), value);
  const shown = (object: string): Lines => writeLine([`${object}.Title`, ...type.print(scope, `${object}.Value`)]);
  if (dice.percent(40)) {
    const object = scope.hidden("t", dice.pick([base, derived]));
    const again = dice.percent(60) ? [`${object}.${init(3, scope.value(type))};`] : [];
    return [`${object}.${init(2, scope.value(type))};`, ...again, ...shown(object), `${object}.Done;`];
  }
  const [toBase, toDerived] = [base, derived].map((name) => draft.define("PThing", `^${name}`));
  const pointer = scope.hidden("p", toBase);
  const construction = init(dice.between(1, 5), scope.value(type));
  const life = [
    dice.percent(30)
      ? performed("New", pointer, construction)
      : assignment(pointer, applied("New", toDerived, construction)),
    ...branch(
      `${pointer} = nil`,
      ["WriteLn('failed');"],
      [...shown(`${pointer}^`), performed("Dispose", pointer, "Done")],
    ),
  ];
  return protectedBy(life, "except", ["WriteLn('raised');"]);
}

export const objects: Feature = { name: "objects", statements: [useObject] };
