import type { Language, LanguageTypes } from "../../languages/kit/language.ts";
import type { Pass } from "./pass.ts";

/** A language or any that refines it. */
type Giving<L extends LanguageTypes> = NoInfer<Pick<L, keyof LanguageTypes>>;

/** Passes in order, from `First` to `Last`. Each must take the language that the one before it gives. */
export class Route<First extends LanguageTypes, Last extends LanguageTypes> {
  readonly passes: readonly Pass[];
  readonly first: Language<First>;
  readonly last: Language<Last>;

  private constructor(first: Language<First>, last: Language<Last>, passes: readonly Pass[]) {
    this.first = first;
    this.last = last;
    this.passes = passes;
  }

  static from<L extends LanguageTypes>(language: Language<L>): Route<L, L> {
    return new Route(language, language, []);
  }

  add<From extends LanguageTypes, To extends LanguageTypes>(
    this: Route<First, Giving<From>>,
    pass: Pass<From, To>,
  ): Route<First, To> {
    return new Route(this.first, pass.to, [...this.passes, pass]);
  }

  join<From extends LanguageTypes, To extends LanguageTypes>(
    this: Route<First, Giving<From>>,
    rest: Route<From, To>,
  ): Route<First, To> {
    return new Route(this.first, rest.last, [...this.passes, ...rest.passes]);
  }
}
