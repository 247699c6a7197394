/** Records inside records, under every kind of packing, whose bytes are seen by way of a typed file. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines } from "../text.ts";

interface Layout {
  readonly type: string;
  /** Statements that give each part of such a place a value that is not zero. */
  fill(place: string): Lines;
}

const holding = (type: string, value: string): Layout => ({ type, fill: (place) => [assignment(place, value)] });

const scalars: readonly Layout[] = [
  holding("Byte", "1"),
  holding("Boolean", "True"),
  holding("Word", "$302"),
  holding("LongInt", "$7060504"),
  holding("Int64", "-8"),
  holding("Single", "0.1"),
  holding("Double", "0.1"),
  holding("Extended", "0.1"),
  holding("string[2]", "'ab'"),
];

function aSet({ dice, draft }: Scope): Layout {
  const low = dice.pick([0, 0, 5, 8, 40, 200]);
  const high = low + dice.pick([2, 7, 8, 20, 31, 50]);
  const definition = `{$packset ${dice.pick([1, 1, 2, 4, "default"])}} set of ${low}..${high}`;
  return holding(draft.define("TBits", definition), `[${low}, ${high}]`);
}

function anEnumeration({ dice, draft }: Scope): Layout {
  const members = [draft.fresh("e"), draft.fresh("e")];
  return holding(draft.define("TChoice", `{$packenum ${dice.pick([1, 2, 4])}} (${members.join(", ")})`), members[1]);
}

function anArray(scope: Scope, depth: number): Layout {
  const { type, fill } = aLayout(scope, depth);
  return { type: `${scope.dice.pick(["", "packed "])}array[0..1] of ${type}`, fill: (place) => fill(`${place}[1]`) };
}

function aRecord(scope: Scope, depth: number): Layout {
  const { dice, draft } = scope;
  const field = (): Layout & { name: string } => ({ name: draft.fresh("f"), ...aLayout(scope, depth - 1) });
  const [fixed, variants] = [dice.several(1, 3, field), dice.percent(25) ? [field(), field()] : []];
  const cases = variants.map(({ name, type }, index) => `${index}: (${name}: ${type})`);
  const members = [
    ...fixed.map(({ name, type }) => `${name}: ${type}`),
    ...(cases.length > 0 ? [`case Byte of ${cases.join("; ")}`] : []),
  ];
  return {
    type: `${dice.percent(40) ? "packed " : ""}record ${members.join("; ")} end`,
    fill: (place) => [...fixed, ...variants.slice(1)].flatMap(({ name, fill }) => fill(`${place}.${name}`)),
  };
}

function named({ dice, draft }: Scope, { type, fill }: Layout): Layout {
  return {
    type: draft.define("TStored", `{$packrecords ${dice.pick([1, 2, 4, 8, "default", "default"])}} ${type}`),
    fill,
  };
}

function aLayout(scope: Scope, depth: number): Layout {
  const { dice } = scope;
  if (depth === 0 || dice.percent(40))
    return dice.percent(70) ? dice.pick(scalars) : dice.pick([aSet, aSet, anEnumeration])(scope);
  return dice.either(
    () => aRecord(scope, depth),
    () => named(scope, aRecord(scope, depth)),
    () => anArray(scope, depth - 1),
  );
}

function store(scope: Scope): Lines | undefined {
  if (scope.here.frame.parent || scope.here.repeats > 1) return undefined;
  const { type, fill } = named(scope, aRecord(scope, 2));
  const fileType = scope.draft.define("TFile", `{$packrecords default} file of ${type}`);
  const [value, typed, bytes, byte] = [type, fileType, "file of Byte", "Byte"].map((each) => scope.hidden("x", each));
  return [
    `FillChar(${value}, SizeOf(${value}), 0);`,
    fill(value).join(" "),
    `Assign(${typed}, 'nanopas-generated.tmp'); Rewrite(${typed}); Write(${typed}, ${value}); Close(${typed});`,
    `Assign(${bytes}, 'nanopas-generated.tmp'); Reset(${bytes}); Write(FileSize(${bytes}), ' ');`,
    `while not Eof(${bytes}) do begin Read(${bytes}, ${byte}); Write(Chr(48 + ${byte} mod 75)) end;`,
    `WriteLn; Close(${bytes}); Erase(${bytes});`,
  ];
}

export const layouts: Feature = { name: "layouts", statements: [store] };
