/** Random programs. One version and seed give the same text on any host. */
import type { Compilation } from "../../passes/driver/compilation.ts";
import { aimAt } from "../../properties/generator/aims.ts";
import { Dice } from "../../properties/generator/dice.ts";
import type { Feature } from "../../properties/generator/feature.ts";
import { someInput } from "../../properties/generator/features/input.ts";
import { generateProgram, generateSources, type Recipe } from "../../properties/generator/index.ts";
import { openText, type Settings } from "./open.ts";

export interface Kind {
  /** Keep to what fpc also accepts, and defines with the same result. */
  readonly portable?: boolean;
  /** Favour the features that give this pass its work. */
  readonly pass?: string;
}

/** A plug-in that replaces a pass goes by either name. */
export function aimOn(blank: Compilation, name: string | undefined): Feature[] {
  if (name === undefined) return [];
  const { steps } = blank.plan;
  const step = steps.find(({ builtIn }) => builtIn?.name === name) ?? steps[blank.stepsThrough(name) - 1];
  return aimAt(step.builtIn?.name ?? "");
}

function recipeFor({ portable, pass }: Kind, settings: Settings): Recipe {
  const blank = openText("", settings);
  return { portable, target: blank.plan.setting.options.target, aim: aimOn(blank, pass) };
}

/** A Pascal program in one file. */
export const generate = (seed: number, kind: Kind = {}, settings: Settings = {}): string =>
  generateProgram(seed, recipeFor(kind, settings));

/** A Pascal program with up to three units and a standard input, by their paths in a folder of programs. */
export function generateFiles(seed: number, kind: Kind = {}, settings: Settings = {}): Record<string, string> {
  const { program, units } = generateSources(seed, recipeFor(kind, settings), 3);
  return {
    "generated.pas": program,
    "generated.in": someInput(new Dice(seed)),
    ...Object.fromEntries(Object.entries(units).map(([name, text]) => [`units/${name}.pas`, text])),
  };
}
