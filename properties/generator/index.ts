/** Random Pascal programs that are well typed, end, have no undefined behaviour, and print what they compute. */
import { type Target, targetFacts } from "../../languages/facts/target.ts";
import { Dice } from "./dice.ts";
import { Draft } from "./draft.ts";
import type { Feature } from "./feature.ts";
import { essentials, optional } from "./features/index.ts";
import { modes } from "./modes.ts";
import { probeEdges } from "./probes.ts";
import { printAll } from "./routine.ts";
import { Scope } from "./scope.ts";
import type { Lines } from "./text.ts";
import { cutUnit, type Unit } from "./units.ts";

export interface Recipe {
  /** Keep to what fpc also accepts, and defines with the same result. */
  readonly portable?: boolean;
  readonly target?: Target;
  /** Features that every program has, and has more of. */
  readonly aim?: readonly Feature[];
  /** Integers to use often. */
  readonly constants?: readonly bigint[];
  /** How many probes of the edges each program ends with. By default a quarter of them have one. */
  readonly probes?: number;
}

/** Swarm testing: a program with few features uses each of them deeply, and no feature always hides another. */
function swarm(dice: Dice, aim: readonly Feature[]): Feature[] {
  const share = dice.pick(aim.length > 0 ? [5, 15, 30] : [15, 30, 30, 50]);
  const favoured = aim.length > 0 ? [...aim, ...aim.filter(() => dice.percent(50))] : [dice.pick(optional)];
  return [...essentials, ...optional.filter(() => dice.percent(share)), ...favoured, ...favoured];
}

/** The program's text, and that of each unit by its name. */
export interface Sources {
  readonly program: string;
  readonly units: Readonly<Record<string, string>>;
}

export function generateSources(
  seed: number,
  { portable = false, target, aim = [], constants, probes }: Recipe,
  mostUnits: number,
): Sources {
  const dice = new Dice(seed, constants);
  const dialect = { portable, hasThreads: !target || targetFacts[target].hasThreads, mode: dice.pick(modes) };
  const draft = new Draft(dice, swarm(dice, aim), dialect, dice.between(10, 20));
  const scope = Scope.enter(draft, draft.main, "any");

  const body: string[] = [];
  const units: Unit[] = [];
  while (draft.room > 0) {
    body.push(...scope.statement());
    // fpc allows no goto in an initialization part.
    if (units.length < mostUnits && draft.main.labels.length === 0 && dice.percent(20))
      units.push(cutUnit(scope, body.splice(0), units));
  }
  const endings = dice.percent(35) ? draft.features.flatMap(({ endings = [] }) => endings) : [];
  const ending = dice.firstOf(endings, (rule) => rule(scope)) ?? [];
  // Printing is most of what a run costs. The others are there to show a stray write.
  const variables = draft.main.variables.filter((variable) => draft.changed.has(variable) || dice.percent(15));
  const printed = printAll(scope, variables);
  const probed = Array.from({ length: probes ?? Number(dice.percent(25)) }, () => probeEdges(scope)).flat();
  const lines = draft.main.lines([...body, ...printed, ...probed, ...ending], "end.");
  // A program whose mode lets it catch is compiled another way, so these are left out where they can be.
  if (
    ![lines, ...units.map((unit) => unit.lines)].flat().some((line) => /\b(class|try|raise)\b|\binterface\(/.test(line))
  )
    for (const name of ["class", "exceptions"]) draft.directives.delete(`{$modeswitch ${name}}`);

  function text(start: Lines, used: readonly Unit[], rest: Lines): string {
    // cthreads must come first.
    const names = [...[...draft.units].sort().reverse(), ...used.map(({ name }) => name)];
    const uses = names.length > 0 ? [`uses ${names.join(", ")};`] : [];
    return [[...draft.directives].join(""), ...start, ...uses, ...rest, ""].join("\n");
  }
  const texts = units.map(({ name, lines }, at) => [
    name,
    text([`unit ${name};`, "interface"], units.slice(0, at), lines),
  ]);
  return { program: text([], units, lines), units: Object.fromEntries(texts) };
}

/** A program in one file. */
export const generateProgram = (seed: number, recipe: Recipe = {}): string => generateSources(seed, recipe, 0).program;
