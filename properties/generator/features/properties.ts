/** Properties over fields and methods: plain, indexed, array, default, virtual and of a class. Each method says that it was called. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, under, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { integerIn } from "./integers.ts";

/** Gives the name of a class that keeps three values, and one more for all its instances. */
function declareHolder({ draft, dice }: Scope, { name: type }: Type): string {
  const [getter, setter] = [
    `Get(At: LongInt): ${type};`,
    `Put(At: LongInt; ${dice.pick(["", "const "])}Given: ${type});`,
  ];
  const [isVirtual, stored] = [dice.percent(50), `Kept.Values[${dice.between(1, 3)}]`];
  const directive = isVirtual ? " virtual;" : "";
  const members = [
    `Kept: record Spare: Byte; Values: array[1..3] of ${type} end;`,
    `function ${getter}${directive} procedure ${setter}${directive}`,
    `class var Common: ${type}; class function GetShared: ${type}; static;`,
    `property First: ${type} read ${stored} write ${stored};`,
    `property Second: ${type} index ${dice.between(1, 3)} read Get write Put;`,
    `property Items[At: LongInt]: ${type} read Get write Put; default;`,
    `class property Shared: ${type} read GetShared write Common;`,
  ];
  const holder = draft.define("THolder", `class ${members.join(" ")} end`);
  draft.main.routineLines.push(
    `function ${holder}.${getter} begin Write('get', At, ' '); Result := Kept.Values[At] end;`,
    `procedure ${holder}.${setter} begin Write('put', At, ' '); Kept.Values[At] := Given end;`,
    `class function ${holder}.GetShared: ${type}; begin Write('shared '); Result := Common end;`,
  );
  if (dice.percent(40)) return holder;
  const heir = draft.define(
    "THolder",
    `class(${holder}) ${isVirtual ? `function ${getter} override; ` : ""}property Second; end`,
  );
  if (isVirtual)
    draft.main.routineLines.push(`function ${heir}.${getter} begin Write('heir '); Result := inherited Get(At) end;`);
  return heir;
}

function useProperties(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (here.effects === "none" || here.repeats > 3) return undefined;
  const type = scope.someType(({ startsAtZero, bulk }) => startsAtZero && bulk <= 3);
  const holder = declareHolder(scope, type);
  const [instance, copy] = [scope.hidden("o", holder), scope.hidden("c", type.name)];
  const member = (): string => dice.pick(["First", "Second", "Shared", `Items[${integerIn(scope, 1, 3)}]`]);
  const property = (): string => (dice.percent(25) ? `${instance}[${dice.between(1, 3)}]` : `${instance}.${member()}`);
  const use = (): Lines =>
    dice.either(
      () => [assignment(property(), scope.value(type))],
      () => [assignment(property(), property())],
      () => under(`with ${instance} do`, [assignment(member(), member())]),
      () => [assignment(scope.flat.target(type), property())],
    );
  return [
    assignment(instance, `${holder}.Create`),
    assignment(property(), scope.value(type)),
    ...dice.several(1, 3, use).flat(),
    assignment(copy, property()),
    ...writeLine(type.print(scope, copy)),
    `${instance}.Free;`,
  ];
}

export const properties: Feature = { name: "properties", statements: [useProperties] };
