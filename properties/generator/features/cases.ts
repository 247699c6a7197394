/** Dense, sparse and string `case`, in a loop that tries values in, between and around the labels. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, bare, indented, type Lines, under } from "../text.ts";
import { OrdinalType, type Type } from "../type.ts";
import { boolean } from "./basics.ts";
import { anIntegerType, longInt } from "./integers.ts";
import { upsetsFpc } from "./loops.ts";
import { aStringType } from "./managed-strings.ts";
import { uChar } from "./ordinals.ts";

function caseOf(scope: Scope, selector: string, labels: readonly string[]): Lines {
  const { dice, here } = scope;
  const mark = (index: number): Lines =>
    here.effects === "none"
      ? [assignment(scope.target(longInt), `${index}`)]
      : [`Write('${"abcdefghijklmnopqrstuvwxyz"[index]}');`];
  const arm = (index: number): Lines => (dice.percent(15) ? scope.block(1) : mark(index));
  const arms = labels.flatMap((label, index) => under(`${label}:`, arm(index)));
  return [
    `case ${bare(selector)} of`,
    ...indented([...arms, ...(dice.percent(65) ? under("else", arm(25)) : [])]),
    "end;",
  ];
}

/** Single values and ranges, from ordinal numbers in ascending order; some arms have two. */
function labelsFrom({ dice }: Scope, type: OrdinalType, ordinals: readonly bigint[]): string[] {
  const labels: string[] = [];
  for (let index = 0; index < ordinals.length; index++) {
    const isRange = index + 1 < ordinals.length && dice.percent(25);
    const label = type.spell(ordinals[index]) + (isRange ? `..${type.spell(ordinals[++index])}` : "");
    if (labels.length > 1 && dice.percent(30)) labels[dice.below(labels.length)] += `, ${label}`;
    else labels.push(label);
  }
  return labels;
}

/** Tries each of some constants as the selector. */
function probing(scope: Scope, type: Type, probes: readonly string[], labels: readonly string[]): Lines | undefined {
  const inside = scope.looping(8);
  if (!inside) return undefined;
  const [table, name] = [scope.draft.fresh("Fixed"), scope.hidden("k", type.name)];
  scope.here.frame.declare(
    "const",
    `${table}: array[0..${probes.length}] of ${type.name} = (${[...probes, type.constant(scope.dice)].join(", ")})`,
  );
  return under(`for ${name} in ${table} do`, caseOf(inside, name, labels));
}

function dense(scope: Scope): Lines | undefined {
  const { dice } = scope;
  const inside = scope.looping(8);
  const type = scope.someType((each) => each instanceof OrdinalType && each !== boolean && each !== uChar);
  if (!inside || !(type instanceof OrdinalType)) return undefined;
  const [low, high] = type.window(dice, dice.between(6, 14));
  if (upsetsFpc(scope, low, high)) return undefined;
  const all = Array.from({ length: Number(high - low) + 1 }, (_, index) => low + BigInt(index));
  const chosen = all.filter((each, index) => index === 1 || dice.percent(each === low || each === high ? 30 : 85));
  const name = scope.hidden("i", type.name);
  return under(
    `for ${name} := ${type.spell(low)} to ${type.spell(high)} do`,
    caseOf(inside, name, labelsFrom(scope, type, chosen)),
  );
}

function sparse(scope: Scope): Lines | undefined {
  const { dice } = scope;
  const type = anIntegerType(scope.draft);
  const chosen = [...new Set(dice.several(2, 9, () => type.sample(dice)))].sort((a, b) => (a < b ? -1 : 1));
  const near = chosen
    .flatMap((each) => [each, each + dice.pick([-1n, 1n])])
    .filter((each) => type.low <= each && each <= type.high);
  return probing(
    scope,
    type,
    near.map((each) => type.spell(each)),
    labelsFrom(scope, type, chosen),
  );
}

function onValue(scope: Scope): Lines | undefined {
  const type = scope.someType((each) => each instanceof OrdinalType);
  if (!scope.canNest || !(type instanceof OrdinalType)) return undefined;
  const chosen = [...new Set(scope.dice.several(1, 4, () => type.sample(scope.dice)))].sort((a, b) => (a < b ? -1 : 1));
  const selector = scope.hidden("s", type.name);
  return [assignment(selector, scope.varying(type)), ...caseOf(scope, selector, labelsFrom(scope, type, chosen))];
}

function onString(scope: Scope): Lines | undefined {
  if (!scope.draft.dialect.mode.hasCaseOnStrings) return undefined;
  const type = aStringType(scope.draft);
  const [ab, abc, ca, cz, cat, empty] = ["ab", "abc", "ca", "cz", "cat", ""].map((text) => type.spell(text));
  const labels = [ab, ...[abc, `${ca}..${cz}`, empty].filter(() => scope.dice.percent(60))];
  return probing(scope, type, [ab, abc, cat, cz, empty], labels);
}

export const cases: Feature = { name: "cases", statements: [dense, dense, sparse, sparse, onValue, onString] };
