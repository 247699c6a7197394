/** Properties over fields and methods: plain, indexed, array and default. Each method says that it was called. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, under, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { integerIn } from "./integers.ts";

/** Gives the name of a class that keeps three values. */
function declareHolder({ draft, dice }: Scope, { name: type }: Type): string {
  const [getter, setter] = [
    `Get(At: LongInt): ${type};`,
    `Put(At: LongInt; ${dice.pick(["", "const "])}Given: ${type});`,
  ];
  const members = [
    `Kept: array[0..2] of ${type}; function ${getter} procedure ${setter}`,
    `property First: ${type} read Kept[0] write Kept[0];`,
    `property Second: ${type} index 1 read Get write Put;`,
    `property Items[At: LongInt]: ${type} read Get write Put; default;`,
  ];
  const holder = draft.define("THolder", `class ${members.join(" ")} end`);
  draft.main.routineLines.push(
    `function ${holder}.${getter} begin Write('get', At, ' '); Result := Kept[At] end;`,
    `procedure ${holder}.${setter} begin Write('put', At, ' '); Kept[At] := Given end;`,
  );
  return dice.percent(50) ? holder : draft.define("THolder", `class(${holder}) property Second; end`);
}

function useProperties(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (here.effects === "none" || here.repeats > 3) return undefined;
  const type = scope.someType(({ startsAtZero, bulk }) => startsAtZero && bulk <= 3);
  const holder = declareHolder(scope, type);
  const [instance, copy] = [scope.hidden("o", holder), scope.hidden("c", type.name)];
  const member = (): string => dice.pick(["First", "Second", `Items[${integerIn(scope, 0, 2)}]`]);
  const property = (): string => (dice.percent(25) ? `${instance}[${dice.below(3)}]` : `${instance}.${member()}`);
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
