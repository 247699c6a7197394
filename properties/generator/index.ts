/** Random Pascal programs that are well typed, end, have no undefined behaviour, and print what they compute. */
import type { Target } from "../../languages/facts/target.ts";
import { Dice } from "./dice.ts";
import { Draft } from "./draft.ts";
import type { Feature } from "./feature.ts";
import { essentials, optional } from "./features/index.ts";
import { printAll } from "./routine.ts";
import { Scope } from "./scope.ts";

export interface Recipe {
  /** Keep to what fpc also accepts, and defines with the same result. */
  readonly portable?: boolean;
  readonly target?: Target;
  /** Features that every program has, and has more of. */
  readonly aim?: readonly Feature[];
}

/** Swarm testing: a program with few features uses each of them deeply, and no feature always hides another. */
function swarm(dice: Dice, aim: readonly Feature[]): Feature[] {
  const share = dice.pick(aim.length > 0 ? [5, 15, 30] : [15, 30, 30, 50]);
  const favoured = aim.length > 0 ? [...aim, ...aim.filter(() => dice.percent(50))] : [dice.pick(optional)];
  return [...essentials, ...optional.filter(() => dice.percent(share)), ...favoured, ...favoured];
}

export function generateProgram(seed: number, { portable = false, target, aim = [] }: Recipe = {}): string {
  const dice = new Dice(seed);
  const dialect = { portable, hasThreads: target !== "wasm32-wasi" };
  const draft = new Draft(dice, swarm(dice, aim), dialect, dice.between(10, 20));
  const scope = Scope.enter(draft, draft.main, "any");

  const body: string[] = [];
  while (draft.room > 0) body.push(...scope.statement());
  const endings = dice.percent(35) ? draft.features.flatMap(({ endings = [] }) => endings) : [];
  const ending = dice.firstOf(endings, (rule) => rule(scope)) ?? [];
  // Printing is most of what a run costs. The others are there to show a stray write.
  const variables = draft.main.variables.filter((variable) => draft.changed.has(variable) || dice.percent(15));

  const lines = draft.main.lines([...body, ...printAll(scope, variables), ...ending], "end.");
  // cthreads must come first.
  const uses = draft.units.size > 0 ? [`uses ${[...draft.units].sort().reverse().join(", ")};`] : [];
  return [[...draft.directives].join(""), ...uses, ...lines, ""].join("\n");
}
