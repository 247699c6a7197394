import type { Arbitrary } from "fast-check";
import { Programs } from "../../properties/fuzz/arbitrary.ts";
import { aims } from "../../properties/generator/aims.ts";
import { recipeFor } from "../../properties/generator/recipe.ts";
import { harnessFor } from "../host/harness.ts";
import type { Kind } from "./generate.ts";
import { openText, type Settings } from "./open.ts";

export interface Aimed extends Kind {
  /** Favour what one of the main invariants is about. */
  readonly invariant?: keyof typeof aims;
}

/** A fast-check arbitrary of well-typed Pascal programs that end and print what they compute, as do their shrinks. */
export function programs({ portable, pass, invariant }: Aimed = {}, settings: Settings = {}): Arbitrary<string> {
  const blank = openText("", settings);
  const recipe = recipeFor(blank, pass, portable);
  return new Programs(blank, harnessFor({ fuel: 200_000 }), invariant ? { ...recipe, aim: aims[invariant] } : recipe);
}
