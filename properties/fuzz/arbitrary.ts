/** The generator and the shrinker, for fast-check. */
import { Arbitrary, type Random, Stream, Value } from "fast-check";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { generateProgram, type Recipe } from "../generator/index.ts";
import { type Reduction, smaller, startReduction } from "../shrink/reduction.ts";
import { pathOf, withText } from "../shrink/shrink.ts";
import { evaluate, type Harness } from "../verify/evaluate.ts";

/** Source texts. Every shrunk one is well typed too, ends, and has no undefined behaviour that the interpreter sees. */
export class Programs extends Arbitrary<string> {
  /** Gives the options; its own text does not matter. */
  private readonly blank: Compilation;
  private readonly harness: Harness;
  private readonly recipe: Recipe;

  constructor(blank: Compilation, harness: Harness, recipe: Recipe) {
    super();
    this.blank = blank;
    this.harness = harness;
    this.recipe = recipe;
  }

  generate(random: Random): Value<string> {
    return new Value(generateProgram(random.nextInt(0, 2 ** 31 - 1), this.recipe), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is string {
    return typeof value === "string" && this.isSound(value);
  }

  shrink(text: string, context: Reduction | undefined): Stream<Value<string>> {
    const from = context ?? startReduction(pathOf(this.blank), withText(this.blank, text).plan.setting);
    return new Stream(smaller(from))
      .filter((candidate) => this.isSound(candidate.text))
      .map((candidate) => new Value(candidate.text, candidate));
  }

  private isSound(text: string): boolean {
    try {
      const typed = withText(this.blank, text).after("elaborate");
      return evaluate(typed, this.harness, { watchUndefined: true }).ending.kind === "exited";
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
}
