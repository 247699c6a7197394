/** Interfaces that a property implements: a field or a getter, which gives an interface or an instance. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import type { Lines } from "../text.ts";
import { mayConstruct } from "./constructors.ts";

function delegate(scope: Scope): Lines | undefined {
  if (!mayConstruct(scope)) return undefined;
  const { draft, dice } = scope;
  const [first, second] = [1, 2].map((number) => {
    const guid = `{${10000000 + dice.below(9000000)}-0000-0000-0000-00000000000${number}}`;
    return draft.define("IPart", `interface ['${guid}'] procedure Say${number}; end`);
  });
  const listed = `${first}, ${second}`;
  const part = draft.define(
    "TPart",
    `class(TInterfacedObject, ${listed}) procedure Say1; procedure Say2; destructor Destroy; override; end`,
  );
  const [type, implemented] = dice.pick([
    [first, first],
    [part, first],
    [part, listed],
  ]);
  const members = [
    `Kept: IUnknown; Part: ${type}; function GetPart: ${type};${dice.pick(["", " virtual;"])} procedure Say2;`,
    `property Delegate: ${type} read ${dice.pick(["Part", "GetPart"])} implements ${implemented};`,
  ];
  const whole = draft.define("TWhole", `class(TInterfacedObject, ${listed}) ${members.join(" ")} end`);
  const uses = [
    ...[
      "One := Whole; One.Say1;",
      "Two := Whole; Two.Say2;",
      `(Whole as ${first}).Say1;`,
      `(Unknown as ${second}).Say2;`,
    ],
    ...[`if Whole.GetInterface(${first}, One) then One.Say1;`, `Write(Unknown is ${first}, ' ');`],
  ];
  const user = draft.fresh("Delegate");
  draft.main.routineLines.push(
    `procedure ${part}.Say1; begin Write('part1 ') end;`,
    `procedure ${part}.Say2; begin Write('part2 ') end;`,
    `destructor ${part}.Destroy; begin Write('parted ') end;`,
    `procedure ${whole}.Say2; begin Write('whole2 ') end;`,
    `function ${whole}.GetPart: ${type}; begin Write('get '); Result := Part end;`,
    `procedure ${user}; var Whole: ${whole}; Made: ${part}; Unknown: IUnknown; One: ${first}; Two: ${second};`,
    `begin Whole := ${whole}.Create; Unknown := Whole; Made := ${part}.Create; Whole.Kept := Made; Whole.Part := Made;`,
    `${[1, 2, 3].map(() => dice.pick(uses)).join(" ")} end;`,
  );
  return [`${user};`, "WriteLn;"];
}

export const delegation: Feature = { name: "delegation", statements: [delegate] };
