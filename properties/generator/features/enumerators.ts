/** `for in` over a bag of up to three values, whose enumerator is of any kind. Each method says that it was called. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, under, writeLine } from "../text.ts";
import { inTry, protectedBy } from "./exceptions.ts";

interface Enumerator {
  readonly name: string;
  /** Statements that make `Result` an enumerator of `contents`. */
  make(contents: string): string;
}

function declareEnumerator({ draft, dice }: Scope, item: string, contents: string): Enumerator {
  const object = draft.dialect.mode.hasPropertiesInObjects ? "object" : "class";
  const flavour = dice.pick(["class", "class", "record", object, "interface"]);
  const reader = flavour === "interface" || dice.percent(50) ? "GetCurrent" : "Latest";
  const methods = `function MoveNext: Boolean; function GetCurrent: ${item}; property Current: ${item} read ${reader};`;
  const members = `Source: ${contents}; At: LongInt; Latest: ${item}; ${methods}`;
  const face = flavour === "interface" ? draft.define("IWalker", `interface ${methods} end`) : undefined;
  const hasDestructor = flavour !== "record" && (flavour !== "object" || dice.percent(70));
  const destructor = hasDestructor ? `destructor Destroy;${flavour === "object" ? "" : " override;"}` : "";
  if (flavour === "record") draft.directives.add("{$modeswitch advancedrecords}");
  const name = draft.define(
    "TWalker",
    `${face ? `class(TInterfacedObject, ${face})` : flavour} ${members} ${destructor} end`,
  );
  draft.main.routineLines.push(
    `function ${name}.MoveNext: Boolean; begin Write('next '); Inc(At); Result := At <= Source.Count; if Result then Latest := Source.Items[At] end;`,
    `function ${name}.GetCurrent: ${item}; begin Write('current '); Result := Latest end;`,
    ...(hasDestructor ? [`destructor ${name}.Destroy; begin WriteLn('${name} goes at ', At) end;`] : []),
  );
  const filling = (walker: string, source: string): string => `${walker}.Source := ${source}; ${walker}.At := 0`;
  const mayBeNil = flavour === "class" && dice.percent(80);
  return {
    name: face ?? name,
    make(source) {
      if (flavour === "record" || flavour === "object") return `begin ${filling("Result", source)} end;`;
      const guard = mayBeNil ? `Result := nil; if ${source}.Count < 2 then Exit; ` : "";
      return `var Made: ${name}; begin ${guard}Made := ${name}.Create; ${filling("Made", source)}; Result := Made end;`;
    },
  };
}

interface Bag {
  readonly name: string;
  readonly isInstance: boolean;
}

function declareBag(scope: Scope, item: string): Bag {
  const { draft, dice } = scope;
  const contents = draft.define("TContents", `record Items: array[1..3] of ${item}; Count: LongInt end`);
  const enumerator = declareEnumerator(scope, item, contents);
  if (draft.dialect.mode.operators === "symbols" && dice.percent(30)) {
    const name = draft.define("TBag", `record Contents: ${contents} end`);
    const heading = `operator Enumerator(const Bag: ${name}): ${enumerator.name};`;
    draft.main.routineLines.push(`${heading} ${enumerator.make("Bag.Contents")}`);
    return { name, isInstance: false };
  }
  const flavour = dice.pick(["class", "object"]);
  const heading = `GetEnumerator: ${enumerator.name};`;
  const name = draft.define("TBag", `${flavour} Contents: ${contents}; function ${heading} end`);
  draft.main.routineLines.push(`function ${name}.${heading} ${enumerator.make("Contents")}`);
  return { name, isInstance: flavour === "class" };
}

function enumerate(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  const count = dice.pick([0, 1, 2, 3, 3]);
  const inside = here.effects !== "none" && inTry(scope).looping(Math.max(count, 1));
  if (!inside) return undefined;
  const type = scope.someType(({ startsAtZero, bulk }) => startsAtZero && bulk <= 3);
  const { name, isInstance } = declareBag(scope, type.name);
  const [bag, item] = [scope.hidden("g", name), scope.hidden("e", type.name)];
  const filling = [1, 2, 3].map((at) => assignment(`${bag}.Contents.Items[${at}]`, scope.value(type)));
  const raises = dice.percent(25);
  const jump = raises ? ["raise TObject.Create;"] : dice.percent(30) ? [dice.pick(inside.here.jumps)] : [];
  const body = [...writeLine(type.print(scope, item)), ...inside.block(1), ...jump];
  const visit = under(`for ${item} in ${bag} do`, body);
  const guarded = raises ? protectedBy(visit, "except", ["WriteLn('raised');"]) : visit;
  const loop = [...filling, `${bag}.Contents.Count := ${count};`, ...guarded];
  return isInstance ? [assignment(bag, `${name}.Create`), ...protectedBy(loop, "finally", [`${bag}.Free;`])] : loop;
}

export const enumerators: Feature = { name: "enumerators", statements: [enumerate] };
