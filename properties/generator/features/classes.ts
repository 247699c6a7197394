/** A class and a descendant, whose one instance is called directly, through an interface or through a method pointer. */
import type { Feature } from "../feature.ts";
import type { Variable } from "../frame.ts";
import { callStatement, define, heading, printAll, type Routine, type Signature, usualBody } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, type Lines, writeLine } from "../text.ts";
import { aCondition } from "./basics.ts";
import { someSignature } from "./calls.ts";
import { protectedBy } from "./exceptions.ts";

interface Family {
  readonly base: string;
  readonly derived: string;
  readonly face: string | undefined;
  /** The base class has the first, which its constructor sets; the derived class adds the second. */
  readonly fields: readonly Variable[];
  readonly method: Routine;
}

function declareFamily(scope: Scope): Family {
  const { draft, dice } = scope;
  const signature = someSignature(scope);
  const fields = dice.several(2, 2, (): Variable => {
    const type = scope.someType(({ startsAtZero, bulk }) => startsAtZero && bulk <= 4);
    return { name: draft.fresh("f"), type, storage: "reference" };
  });
  const [own, added] = fields.map(({ name, type }) => `${name}: ${type.name};`);
  const [name, first] = [draft.fresh("Method"), fields[0]];
  const head = `${heading(name, signature)};`;
  const isVirtual = dice.percent(80);
  const face = dice.percent(40) ? draft.define("IFace", `interface ${head} end`) : undefined;
  const constructing = `Create(initial: ${first.type.name});`;
  // An instance that is never freed shows as a leak of this string.
  const members = `${own} note: AnsiString; constructor ${constructing} destructor Destroy; override; ${head}${isVirtual ? " virtual;" : ""}`;
  const base = draft.define("TBase", `class${face ? `(TInterfacedObject, ${face})` : ""} ${members} end`);
  const derived = draft.define("TDerived", `class(${base}) ${added}${isVirtual ? ` ${head} override;` : ""} end`);

  const failing =
    dice.percent(30) && scope.here.caught.length > 0 ? [`raise ${dice.pick(scope.here.caught)}.Create;`] : [];
  draft.main.routineLines.push(
    `constructor ${base}.${constructing} begin ${[assignment(first.name, "initial"), "SetLength(note, 1);", ...failing].join(" ")} end;`,
    `destructor ${base}.Destroy; begin WriteLn('${base} goes'); inherited end;`,
  );
  const body =
    (seen: readonly Variable[], start: Lines) =>
    (inner: Scope, whole: Signature): Lines => [
      ...start,
      ...usualBody(inner.exposing(...seen), whole),
      ...printAll(inner, seen.slice(-1)),
    ];
  const method = define(scope, draft.main, signature, body([first], []), `${base}.${name}`);
  const inherited = `${signature.result ? "Result := " : ""}inherited ${applied(name, ...signature.parameters.map((each) => each.name))};`;
  if (isVirtual)
    define(scope, draft.main, signature, body(fields, dice.percent(60) ? [inherited] : []), `${derived}.${name}`);
  return { base, derived, face, fields, method: { ...method, name } };
}

function useInstance(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (!scope.canNest || here.effects === "none") return undefined;
  const { base, derived, face, fields, method } = declareFamily(scope);
  const instance = scope.hidden("o", base);
  const [handle, initial] = [face && scope.hidden("o", face), scope.value(fields[0].type)];
  const [plain, special] = [base, derived].map((name) => [assignment(instance, applied(`${name}.Create`, initial))]);

  function use(): Lines {
    if (dice.percent(70))
      return callStatement(scope, { ...method, name: `${(dice.percent(70) && handle) || instance}.${method.name}` });
    const name = scope.hidden("q", draft.define("TMethodOf", `${heading("", method)} of object`));
    return [
      assignment(name, draft.routineValue(`${instance}.${method.name}`)),
      ...callStatement(scope, { ...method, name }),
    ];
  }
  const cast = writeLine(fields[1].type.print(scope, `(${instance} as ${derived}).${fields[1].name}`));
  const ancestry = writeLine([`${instance} is ${base}`]);
  const life = [
    ...dice.several(1, 2, use).flat(),
    ...(dice.percent(40) ? [...branch(`${instance} is ${derived}`, cast), ...ancestry] : []),
  ];
  const end = [handle ? assignment(handle, "nil") : `${instance}.${dice.pick(["Free", "Destroy"])};`];
  return [
    ...(dice.percent(50) ? special : branch(aCondition(scope), plain, special)),
    ...(handle ? [assignment(handle, instance)] : []),
    ...(method.raises.length > 0 ? protectedBy(life, "finally", end) : [...life, ...end]),
  ];
}

export const classes: Feature = { name: "classes", statements: [useInstance] };
