/** Random programs. One version and seed give the same text on any host. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { PassCrash, PluginFault } from "../../passes/driver/errors.ts";
import { Dice } from "../../properties/generator/dice.ts";
import { someInput } from "../../properties/generator/features/input.ts";
import { generateProgram, generateSources } from "../../properties/generator/index.ts";
import { recipeFor } from "../../properties/generator/recipe.ts";
import { openText, type Settings } from "./open.ts";

export interface Kind {
  /** Keep to what fpc also accepts, and defines with the same result. */
  readonly portable?: boolean;
  /** Favour the features that give this pass its work. By default, those that plug-ins follow or replace. */
  readonly pass?: string;
}

/** Else the front end would get the blame for refusing what a plug-in's feature wrote. */
function checkOwnFeatures(start: Compilation, seed: number): void {
  const authors = start.plan.steps.filter(({ requests }) =>
    requests?.features?.some((each) => typeof each !== "string"),
  );
  if (authors.length === 0) return;
  try {
    start.after("elaborate");
  } catch (error) {
    // Verification has the verdict on a pass that crashes.
    if (error instanceof PassCrash) return;
    if (!(error instanceof Refusal)) throw error;
    const names = [...new Set(authors.map(({ pass }) => pass.name))].join(" or ");
    throw new PluginFault(names, `with its features, the program of seed ${seed} is refused:\n${error.message}`);
  }
}

/** A Pascal program in one file. */
export function generate(seed: number, { pass, portable }: Kind = {}, settings: Settings = {}): string {
  const program = generateProgram(seed, recipeFor(openText("", settings), pass, portable));
  checkOwnFeatures(openText(program, settings), seed);
  return program;
}

/** A Pascal program with up to three units and a standard input, by their paths in a folder of programs. */
export function generateFiles(
  seed: number,
  { pass, portable }: Kind = {},
  settings: Settings = {},
): Record<string, string> {
  const { program, units } = generateSources(seed, recipeFor(openText("", settings), pass, portable), 3);
  return {
    "generated.pas": program,
    "generated.in": someInput(new Dice(seed)),
    ...Object.fromEntries(Object.entries(units).map(([name, text]) => [`units/${name}.pas`, text])),
  };
}
