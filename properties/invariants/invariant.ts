import type { Language, LanguageTypes } from "../../languages/generator/language.ts";
import type { Node } from "../../languages/generator/node.ts";
import type { Pass } from "../../passes/framework/pass.ts";
import type { Setting } from "../../passes/framework/setting.ts";

export interface Violation {
  readonly message: string;
  readonly node?: Node;
}

/** Something that must hold of a pass's output, beyond its grammar. */
export interface Invariant<From extends LanguageTypes = LanguageTypes, To extends LanguageTypes = LanguageTypes> {
  readonly name: string;
  readonly summary: string;
  /** `before` is what the pass was given, for a checker that validates the translation itself. */
  check(program: To["program"], given: { before: From["program"]; setting: Setting }): Violation | undefined;
}

export interface Guarantee {
  readonly pass: string;
  readonly language: Language;
  readonly invariants: readonly Invariant[];
}

/** Ties invariants to the pass that must establish them. */
export function guarantee<From extends LanguageTypes, To extends LanguageTypes>(
  pass: Pass<From, To>,
  ...invariants: Invariant<NoInfer<From>, NoInfer<To>>[]
): Guarantee {
  return { pass: pass.name, language: pass.to, invariants };
}
