import type { Invariant } from "../../languages/kit/invariant.ts";
import type { LanguageTypes } from "../../languages/kit/language.ts";
import type { Pass } from "../../passes/driver/pass.ts";

export interface Guarantee {
  readonly pass: string;
  readonly invariants: readonly Invariant[];
}

/** Ties invariants to the pass that must establish them. They may rely on those of its language. */
export function guarantee<From extends LanguageTypes, To extends LanguageTypes>(
  pass: Pass<From, To>,
  ...invariants: Invariant<NoInfer<From>, NoInfer<To>>[]
): Guarantee {
  return { pass: pass.name, invariants };
}
