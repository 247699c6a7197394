/** Asks unit TypInfo about types of every kind, and reads and writes published properties through it. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, writeLine } from "../text.ts";
import { anInteger } from "./integers.ts";

/** A definition, and the fields of its TTypeData that are the same on any target. */
type Subject = readonly [definition: string, ...facts: string[]];

function subjectsAround({ dice }: Scope, part: string, enumeration: string): Subject[] {
  const [low, high] = [dice.between(-200, 3), dice.between(3, 70000)];
  return [
    [`${low}..${high}`, "OrdType", "MinValue", "MaxValue"],
    [`type ${dice.pick(["Single", "Double", "Extended"])}`, "FloatType"],
    [`string[${dice.between(1, 255)}]`, "MaxLength"],
    ["type AnsiString", "CodePage"],
    [`set of ${enumeration}`, "SetSize", "CompType^.Name"],
    [`array[1..2, ${enumeration}] of ${part}`, "ArrayData.ElCount", "ArrayData.Dims[1]^.Name"],
    [`array of ${part}`, "ElType2^.Kind", "ElType = nil"],
    [`record A: Byte; B: ${part}; C: AnsiString end`, "TotalFieldCount", "RecInitData^.ManagedFieldCount"],
    [`^${part}`, "RefType^.Kind"],
    ["interface(IUnknown) end", "IntfParent^.Name"],
    [`procedure(var A: ${part}; B: Byte) of object`, "MethodKind", "ParamCount"],
    [`function(const A: ${part}): Byte`, "ProcSig.ResultType^.Name", "ProcSig.GetParam(0)^.Flags"],
  ];
}

function describeTypes(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (here.effects === "none" || here.repeats > 1) return undefined;
  draft.units.add("TypInfo");
  const members = dice.several(2, 4, () => draft.fresh("named"));
  const enumeration = draft.define("TNamed", `(${members.join(", ")})`);
  const subjects = subjectsAround(scope, scope.someType(({ bulk }) => bulk <= 3).name, enumeration);
  const shown = subjects
    .filter(() => dice.percent(40))
    .flatMap(([definition, ...facts]) => {
      const info = `PTypeInfo(TypeInfo(${draft.define("TDescribed", definition)}))`;
      return writeLine([`${info}^.Kind`, `${info}^.Name`, ...facts.map((fact) => `GetTypeData(${info})^.${fact}`)]);
    });
  const named = [
    `GetEnumName(TypeInfo(${enumeration}), ${dice.between(0, members.length - 1)})`,
    `GetEnumValue(TypeInfo(${enumeration}), '${dice.pick(members).toUpperCase()}')`,
  ];
  return [...shown, ...writeLine(named)];
}

function usePublished(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (here.effects === "none" || here.repeats > 1) return undefined;
  draft.units.add("TypInfo");
  const type = dice.pick(["ShortInt", "Byte", "SmallInt", "Word", "LongInt", "Int64"]);
  const [getter, setter] = [`Get(At: LongInt): ${type};`, `Put(At: LongInt; Given: ${type});`];
  const holder = draft.define(
    "TPublisher",
    [
      `class Kept: array[1..3] of ${type}; Keeps: Boolean; function ${getter} virtual; procedure ${setter} published`,
      `property P1: ${type} read Kept[1] write Kept[1] stored ${dice.pick(["Keeps", "False", "True"])};`,
      `property P2: ${type} index ${dice.between(2, 3)} read Get write Put default ${dice.between(0, 99)}; end`,
    ].join(" "),
  );
  draft.main.routineLines.push(
    `function ${holder}.${getter} begin Write('get', At, ' '); Result := Kept[At] end;`,
    `procedure ${holder}.${setter} begin Write('put', At, ' '); Kept[At] := Given end;`,
  );
  const [instance, property, value] = [
    scope.hidden("o", holder),
    scope.hidden("p", "PPropInfo"),
    scope.hidden("n", "Int64"),
  ];
  const use = (name: string): Lines => [
    assignment(property, `GetPropInfo(PTypeInfo(TypeInfo(${holder})), '${name}')`),
    `SetOrdProp(${instance}, ${property}, Int64(${anInteger(scope)}));`,
    assignment(value, `GetOrdProp(${instance}, ${property})`),
    ...writeLine([
      value,
      `IsStoredProp(${instance}, ${property})`,
      ...["Default", "NameIndex", "PropProcs"].map((fact) => `${property}^.${fact}`),
    ]),
  ];
  return [assignment(instance, `${holder}.Create`), ...use("p1"), ...use("P2"), `${instance}.Free;`];
}

export const typeInformation: Feature = { name: "type information", statements: [describeTypes, usePublished] };
