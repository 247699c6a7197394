/** More arguments and more live values than there are registers. */
import type { Feature } from "../feature.ts";
import { callStatement, define, type Parameter, type Signature } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, under, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { homeFor } from "./calls.ts";
import { anIntegerType } from "./integers.ts";
import { aRealType, RealType } from "./reals.ts";

function plainParameter({ draft }: Scope, type: Type): Parameter {
  const name = draft.fresh("a");
  return {
    name,
    declaration: `${name}: ${type.name}`,
    variable: { name, type, storage: "own" },
    argument: (caller) => ({
      text: (caller.dice.percent(60) && type.literal(caller.dice)) || caller.flat.source(type),
    }),
  };
}

/** A sum in which each term has a weight of its own, so that no two can be swapped unseen. */
const weighted = (names: readonly string[]): string => names.map((name, index) => `${name} * ${index + 2}`).join(" + ");

/** Every parameter is live through the statements, and used after them. */
function crowdedBody(scope: Scope, { parameters }: Signature): Lines {
  const { dice } = scope;
  const variables = parameters.flatMap(({ variable }) => variable ?? []);
  const [integers, reals] = [false, true].map((isReal) =>
    variables.filter(({ type }) => type instanceof RealType === isReal).map(({ name }) => name),
  );
  const stir = (): string =>
    reals.length > 0 && dice.percent(40)
      ? assignment(dice.pick(reals), `${dice.pick(reals)} - ${dice.pick(reals)} / 2`)
      : assignment(
          dice.pick(integers),
          `${dice.pick(integers)} ${dice.pick(["+", "-", "xor", "*"])} ${dice.pick(integers)}`,
        );
  const work = [...dice.several(1, 4, stir), ...(dice.percent(50) ? scope.but({ jumps: [] }).block(1) : [])];
  const loop = dice.percent(50) ? under(`for ${scope.hidden("i", "LongInt")} := 1 to 2 do`, work) : work;
  const sums = [
    weighted(integers.map((name) => `Int64(${name})`)),
    ...(reals.length > 0 ? [`Round((${weighted(reals)}) * 64)`] : []),
  ];
  return [...(dice.percent(50) ? ["Write('>');"] : []), ...loop, ...writeLine(sums)];
}

function crowded(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  const inside = scope.looping(4);
  if (!inside || here.effects === "none") return undefined;
  const [integers, reals] = dice.pick([
    [18, 0],
    [9, 11],
    [3, 19],
  ]);
  const types: Type[] = dice.several(integers - 2, integers, () => anIntegerType(draft));
  for (const real of dice.several(Math.max(reals - 2, 0), reals, () => aRealType(draft)))
    types.splice(dice.below(types.length + 1), 0, real);
  const signature = { parameters: types.map((type) => plainParameter(scope, type)), effects: here.effects };
  const routine = define(inside, homeFor(scope), signature, crowdedBody);
  // A routine with one caller would be inlined, and its constants folded.
  return [...callStatement(scope, routine), ...callStatement(scope, routine)];
}

export const pressure: Feature = { name: "pressure", statements: [crowded] };
