/** Helpers whose methods read and change Self, called on variables and on values. A second helper may extend the first. */

import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines } from "../text.ts";
import type { Type } from "../type.ts";

interface Method {
  readonly word: "procedure" | "function" | "constructor";
  readonly heading: string;
  readonly body: string;
  /** The property that follows it. */
  readonly property?: string;
}

const methodsOf = (type: string): Method[] => [
  { word: "function", heading: `Got: ${type}`, body: "Result := Self" },
  {
    word: "procedure",
    heading: `Put(const Given: ${type})`,
    body: "Self := Given",
    property: `property Held: ${type} read Got write Put;`,
  },
  { word: "function", heading: `Swapped(Given: ${type}): ${type}`, body: "Result := Self; Self := Given" },
  { word: "constructor", heading: `Made(Given: ${type})`, body: "Self := Given" },
];

const overriding = (type: string): Method[] => [
  {
    word: "function",
    heading: `Swapped(Given: ${type}): ${type}`,
    body: "Write('heir '); Result := inherited Swapped(Given)",
  },
];

function declareHelper({ draft }: Scope, type: string, parent: string, methods: readonly Method[]): string {
  const helper = draft.fresh("THelper");
  const members = methods.map(({ word, heading, property = "" }) => `${word} ${heading}; ${property}`);
  draft.main.declare("type", `${helper} = type helper${parent && `(${parent})`} for ${type} ${members.join(" ")} end`);
  draft.main.routineLines.push(
    ...methods.map(({ word, heading, body }) => `${word} ${helper}.${heading}; begin ${body} end;`),
  );
  return helper;
}

/** A type of its own, whose helper hides no other. It copies the held type if that is simple, or else has it as a field. */
function declareHelped(scope: Scope, held: Type): { type: string; field: string; heirs: string[] } {
  const { draft, dice } = scope;
  const type = draft.fresh("THelped");
  const isCopy = /^(LongInt|Int64|Byte|Double|Boolean|AnsiString|ShortString)$/.test(held.name);
  draft.directives.add("{$modeswitch typehelpers}");
  draft.main.declare("type", `${type} = ${isCopy ? `type ${held.name}` : `record Field: ${held.name} end`}`);
  const first = declareHelper(scope, type, "", methodsOf(type));
  const heirs = dice.percent(30) ? [declareHelper(scope, type, first, overriding(type))] : [];
  return { type, field: isCopy ? "" : ".Field", heirs };
}

function useHelpers(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (!draft.dialect.mode.hasHelpers || here.effects === "none" || here.repeats > 3) return undefined;
  const held = scope.someType(({ bulk }) => bulk <= 3);
  const { type, field, heirs } = declareHelped(scope, held);
  const variables = [scope.hidden("h", type), scope.hidden("h", type), scope.hidden("h", type)];
  const step = (): string => {
    const [a, b, c] = dice.percent(50) ? variables : variables.toReversed();
    return dice.pick([
      `${a}.Put(${b});`,
      `${a}.Held := ${b}.Held;`,
      `${c} := ${a}.Swapped(${b});`,
      `${c} := ${a}.Got.Swapped(${b});`,
      `${c} := ${type}.Made(${a}).Swapped(${b});`,
      // fpc empties a managed variable on which a constructor is called.
      ...(held.isManaged ? [] : [`${a}.Made(${b});`]),
    ]);
  };
  return [
    ...variables.map((each) => assignment(each + field, scope.source(held))),
    ...[step(), step(), step()],
    ...variables.flatMap((each) => scope.print(held, each + field)),
    // A description starts with its kind. fpc cannot link a helper's unless the helped type's is asked for too.
    ...heirs.map((heir) => `WriteLn(PByte(TypeInfo(${heir}))^, ' ', PByte(TypeInfo(${type}))^);`),
  ];
}

export const helpers: Feature = { name: "helpers", statements: [useHelpers] };
