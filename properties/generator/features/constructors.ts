/** The life of an instance or a record. Each step says that it was taken, and any may raise. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { protectedBy } from "./exceptions.ts";

export const mayConstruct = ({ here }: Scope): boolean => here.effects !== "none" && here.repeats <= 3;

export const aSmallType = (scope: Scope): Type => scope.someType(({ startsAtZero, bulk }) => startsAtZero && bulk <= 3);

/** A function that writes its argument and gives it back, or raises if it is 0. */
export function declareNoisy({ draft }: Scope): string {
  const name = draft.fresh("Noisy");
  draft.main.routineLines.push(
    `function ${name}(N: LongInt): LongInt; begin Write('given', N, ' '); if N = 0 then raise TObject.Create; Result := N end;`,
  );
  return name;
}

/** The first step that raises is the constructor of the base (1), that of the descendant (2), or AfterConstruction (3). */
function declareClasses({ draft, dice }: Scope, { name: type }: Type): string[] {
  const parameters = `(Step: LongInt; ${dice.pick(["", "const "])}Given: ${type});`;
  const hooks = dice.percent(30) ? "class constructor Start; class destructor Stop;" : "";
  const members = [
    `Failing: LongInt; Value: ${type}; constructor Create${parameters} virtual; constructor Again${parameters}`,
    "class function NewInstance: TObject; override; procedure AfterConstruction; override;",
    `procedure BeforeDestruction; override; destructor Destroy; override; ${hooks}`,
  ];
  const base = draft.define("TMade", `class ${members.join(" ")} end`);
  const derived = draft.define("TMade", `class(${base}) constructor Create${parameters} override; end`);
  const failing = (step: number): string => `if Failing = ${step} then raise TObject.Create`;
  const inherited = dice.pick(["inherited", "inherited Create(Step, Given)"]);
  draft.main.routineLines.push(
    `constructor ${base}.Create${parameters} begin Write('base '); Failing := Step; Value := Given; ${failing(1)} end;`,
    `constructor ${base}.Again${parameters} begin Write('again '); Create(Step, Given) end;`,
    `constructor ${derived}.Create${parameters} begin Write('derived '); ${inherited}; ${failing(2)} end;`,
    `class function ${base}.NewInstance: TObject; begin Write('new '); Result := inherited NewInstance end;`,
    `procedure ${base}.AfterConstruction; begin Write('after '); ${failing(3)} end;`,
    `procedure ${base}.BeforeDestruction; begin Write('before ') end;`,
    `destructor ${base}.Destroy; begin WriteLn('goes') end;`,
  );
  if (hooks)
    draft.main.routineLines.push(
      `class constructor ${base}.Start; begin WriteLn('start') end;`,
      // fpc does not flush what is written so late.
      `class destructor ${base}.Stop; begin WriteLn('stop'); Flush(Output) end;`,
    );
  return [base, derived];
}

function makeInstance(scope: Scope): Lines | undefined {
  if (!mayConstruct(scope)) return undefined;
  const { draft, dice } = scope;
  const [type, noisy] = [aSmallType(scope), declareNoisy(scope)];
  const classes = declareClasses(scope, type);
  const instance = scope.hidden("o", classes[0]);
  const reference = scope.hidden("k", draft.define("TMadeClass", `class of ${classes[0]}`));
  const construction = (receiver: string, step: number): string =>
    applied(
      `${receiver}.${dice.pick(["Create", "Create", "Again"])}`,
      dice.pick([`${step}`, `${noisy}(${step})`]),
      scope.value(type),
    );
  const life = [
    assignment(reference, dice.pick(classes)),
    assignment(instance, construction(dice.pick([reference, ...classes]), dice.below(8))),
    ...(dice.percent(40) ? [`${construction(instance, 9)};`] : []),
    ...writeLine(type.print(scope, `${instance}.Value`)),
    `${instance}.${dice.pick(["Free", "Destroy"])};`,
  ];
  return protectedBy(life, "except", ["WriteLn('raised');"]);
}

/** Fail gives nil only in the constructor that the maker called: in the base (1), or in the descendant (2). */
function failToMake(scope: Scope): Lines | undefined {
  if (!mayConstruct(scope)) return undefined;
  const { draft, dice } = scope;
  const members =
    "constructor Create(Step: LongInt); virtual; procedure AfterConstruction; override; procedure FreeInstance; override;";
  const base = draft.define("TFailing", `class Note: AnsiString; ${members} end`);
  const derived = draft.define("TFailing", `class(${base}) constructor Create(Step: LongInt); override; end`);
  draft.main.routineLines.push(
    `constructor ${base}.Create(Step: LongInt); begin Str(Step, Note); if Step = 1 then Fail; Write('base ') end;`,
    `constructor ${derived}.Create(Step: LongInt); begin inherited; if Step = 2 then Fail; Write('derived ') end;`,
    `procedure ${base}.AfterConstruction; begin Write('after ') end;`,
    `procedure ${base}.FreeInstance; begin Write('freed', Note, ' '); inherited end;`,
  );
  const instance = scope.hidden("o", base);
  return [
    assignment(instance, `${dice.pick([base, derived])}.Create(${dice.pick([0, 1, 1, 2])})`),
    `Write(${instance} = nil, ' ');`,
    `${instance}.Free;`,
    "WriteLn;",
  ];
}

function makeRecord(scope: Scope): Lines | undefined {
  if (!mayConstruct(scope)) return undefined;
  const { draft, dice } = scope;
  const type = aSmallType(scope);
  draft.directives.add("{$modeswitch advancedrecords}");
  const heading = `Create(Given: ${type.name});`;
  const name = draft.define("TPacket", `record Value: ${type.name}; constructor ${heading} end`);
  draft.main.routineLines.push(`constructor ${name}.${heading} begin Write('packet '); Value := Given end;`);
  const record = scope.hidden("r", name);
  return [
    assignment(record, applied(`${name}.Create`, scope.value(type))),
    // fpc finalizes the record when such a call ends, as if it were a dropped result.
    ...(!type.isManaged && dice.percent(30) ? [`${applied(`${record}.Create`, scope.value(type))};`] : []),
    ...writeLine(type.print(scope, `${record}.Value`)),
  ];
}

export const constructors: Feature = { name: "constructors", statements: [makeInstance, makeInstance, makeRecord] };

export const failures: Feature = { name: "failures", statements: [failToMake] };
