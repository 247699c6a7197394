/** `try` and `raise`. An exception is raised only where a handler is sure to catch it, and never by an expression. */

import type { Feature } from "../feature.ts";
import { callStatement, define, usualBody } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, indented, type Lines, under } from "../text.ts";
import { aCondition } from "./basics.ts";
import { homeFor, someSignature } from "./calls.ts";
import { checks } from "./checks.ts";
import { generics } from "./generics.ts";
import { ansiString } from "./managed-strings.ts";

/** Each class, with those that a handler for it catches. */
const hierarchy: Readonly<Record<string, readonly string[]>> = {
  EChild: ["EChild"],
  EParent: ["EChild", "EParent"],
  EOther: ["EOther"],
};

const classes = "EParent = class end; EChild = class(EParent) end; EOther = class end";

/** No goto may leave a `try`. */
export const inTry = (scope: Scope): Scope =>
  scope.but({ jumps: scope.here.jumps.filter((jump) => !jump.startsWith("goto")) });

const mayRaise = ({ here }: Scope): boolean => here.caught.length > 0 && here.effects !== "none";

function raise(scope: Scope): Lines | undefined {
  if (!mayRaise(scope)) return undefined;
  const raising = [`raise ${scope.dice.pick(scope.here.caught)}.Create;`];
  return scope.dice.percent(50) ? raising : branch(aCondition(scope), raising);
}

/** Raises from a routine that owns a string, which must be released on the way out. */
function raiseThroughCall(scope: Scope): Lines | undefined {
  if (!mayRaise(scope) || !scope.canNest) return undefined;
  const routine = define(scope, homeFor(scope), someSignature(scope), (inner, signature) => [
    assignment(inner.hidden("s", "AnsiString"), `${inner.source(ansiString)} + 'x'`),
    ...((inner.dice.percent(30) && raiseThroughCall(inner.but({ nesting: inner.here.nesting - 1 }))) ||
      raise(inner) ||
      []),
    ...usualBody(inner, signature),
  ]);
  return callStatement(scope, routine);
}

/** Statements that are often left early, in one way or another. */
function guarded(scope: Scope): Lines {
  const { dice, here } = scope;
  const jump = (): Lines | undefined => (here.jumps.length > 0 ? [dice.pick(here.jumps)] : undefined);
  const leaving = dice.firstOf([raise, raiseThroughCall, jump, ...(scope.canNest ? [tryFinally] : [])], (rule) =>
    rule(scope.but({ nesting: here.nesting - 1 })),
  );
  return [...(dice.percent(60) ? scope.block(1) : []), ...(leaving ?? []), "Write('done ');"];
}

export const protectedBy = (body: Lines, keyword: "finally" | "except", rest: Lines): Lines => [
  "try",
  ...indented(body),
  keyword,
  ...indented(rest),
  "end;",
];

function tryFinally(scope: Scope): Lines | undefined {
  if (!scope.canNest || scope.here.effects === "none") return undefined;
  const cleanUp = [
    `Write('${scope.draft.fresh("finally")} ');`,
    ...(scope.dice.percent(40) ? scope.sealed.block(1) : []),
  ];
  return protectedBy(guarded(inTry(scope)), "finally", cleanUp);
}

function tryExcept(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (!scope.canNest || here.effects === "none") return undefined;
  draft.main.declare("type", classes);
  const inside = inTry(scope);
  const named = Object.keys(hierarchy).filter(() => dice.percent(50));
  const catchesAll = named.length === 0 || dice.percent(20);
  const caught = catchesAll ? Object.keys(hierarchy) : named.flatMap((name) => hierarchy[name]);

  // fpc 3.2.2 refuses to specialise a method inside a handler.
  const maySpecialise = draft.dialect.portable && draft.features.includes(generics);
  const handling = (classes: readonly string[], shown: string): Lines => [
    `WriteLn(${shown});`,
    ...(dice.percent(30) && !maySpecialise ? inside.block(1) : []),
    ...(classes.every((name) => here.caught.includes(name)) && dice.percent(50) ? ["raise;"] : []),
  ];
  const handlers = named.flatMap((name) => {
    const variable = draft.fresh("x");
    return under(`on ${variable}: ${name} do`, handling(hierarchy[name], `'${variable} ', ${variable}.ClassName`));
  });
  const rest = catchesAll ? [...(named.length > 0 ? ["else"] : []), ...handling(caught, "'caught'")] : [];
  return protectedBy(guarded(inside.but({ caught: [...here.caught, ...caught] })), "except", [...handlers, ...rest]);
}

/** SysUtils makes exceptions of run-time errors. */
function failedCheck(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (here.effects === "none" || here.repeats > 2 || dice.percent(50)) return undefined;
  draft.units.add("SysUtils");
  const variable = draft.fresh("x");
  const failing = dice.firstOf(checks.endings ?? [], (rule) => rule(scope)) ?? [];
  return protectedBy(failing, "except", [`on ${variable}: Exception do WriteLn(${variable}.ClassName);`]);
}

/** A field of nil is an error where it is used, which may be in a routine that has it by reference, or nowhere. */
function throughNil(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (here.effects === "none" || here.repeats > 2) return undefined;
  const pointer = scope.hidden(
    "p",
    draft.define("PPair", `^${draft.define("TPair", "record First, Second: LongInt end")}`),
  );
  const [field, touch] = [`${pointer}^.${dice.pick(["First", "Second", "Second"])}`, draft.fresh("Touch")];
  draft.main.routineLines.push(
    `procedure ${touch}(var N: LongInt; Really: Boolean); begin Write('${touch} '); if Really then Inc(N) end;`,
  );
  const use = dice.pick([
    `${touch}(${field}, ${aCondition(scope)});`,
    `${touch}(${field}, True);`,
    `FillChar(${field}, ${dice.pick(["0", "4"])}, 0);`,
    `WriteLn(${field});`,
  ]);
  return protectedBy([assignment(pointer, "nil"), use], "except", ["WriteLn('through nil');"]);
}

export const exceptions: Feature = {
  name: "exceptions",
  statements: [tryExcept, tryExcept, tryExcept, tryFinally, raise, raiseThroughCall, failedCheck, throughNil],
};
