/** The two kinds of invariant: what holds of every program in a language, and what one pass guarantees of its output. */

import type { Target } from "../facts/target.ts";
import type { RuntimeIn } from "../machine/outcome.ts";
import type { Language, LanguageTypes } from "./language.ts";
import type { Node } from "./node.ts";

export interface Violation {
  readonly message: string;
  readonly node?: Node;
}

/** How the program is being compiled, as far as a check may know. */
export interface Setting {
  readonly options: { readonly target: Target; readonly checked: boolean };
  readonly isRuntime: boolean;
  readonly isPartial?: boolean;
  readonly library: { linkable(symbol: string): Node | undefined };
}

/** What a check may know besides the program. */
export interface Context<L extends LanguageTypes = LanguageTypes> {
  /** The name of the built-in language that the program is in. */
  readonly language: string;
  readonly setting: Setting;
  /** The runtime in the same language. It is compiled on the first call, so ask only with a symbol to look up. */
  runtime(): RuntimeIn<L["program"], L["definition"]>;
}

/** Something that must hold of every program in a language, beyond its grammar, because later passes rely on it. */
export interface LanguageInvariant<L extends LanguageTypes = LanguageTypes> {
  readonly name: string;
  readonly summary: string;
  check(program: L["program"], context: Context<L>): Violation | undefined;
}

/** Something that must hold of a pass's output. */
export interface Invariant<From extends LanguageTypes = LanguageTypes, To extends LanguageTypes = LanguageTypes> {
  readonly name: string;
  readonly summary: string;
  /** `before` is what the pass was given, for a checker that validates the translation itself. */
  check(program: To["program"], given: Context<To> & { readonly before: From["program"] }): Violation | undefined;
}

/** How a language's invariants differ from its parent's. Each check may rely on those inherited and listed before it. */
export interface InvariantDelta {
  readonly language: string;
  readonly add: readonly LanguageInvariant[];
  readonly drop: readonly LanguageInvariant[];
}

/** The invariants hold in a language and in its descendants, until one drops them. */
export function holdFrom<L extends LanguageTypes>(
  language: Language<L>,
  ...invariants: LanguageInvariant<NoInfer<L>>[]
): InvariantDelta {
  return { language: language.name, add: invariants, drop: [] };
}

export function droppedIn(language: Language, ...invariants: LanguageInvariant[]): InvariantDelta {
  return { language: language.name, add: [], drop: invariants };
}
