/** Runs the type checker of a program's language. */

import { languageInvariants } from "../../languages/invariants.ts";
import type { Context, Violation } from "../../languages/kit/invariant.ts";
import { sourceSpanOf } from "../../languages/kit/sources.ts";
import type { Compilation } from "./compilation.ts";

export interface Breach {
  readonly invariant: string;
  readonly message: string;
  readonly span?: number;
}

export function contextOf(stage: Compilation): Context {
  let runtime: ReturnType<Context["runtime"]> | undefined;
  return {
    language: stage.builtInLanguage.name,
    setting: stage.plan.setting,
    runtime: () => (runtime ??= stage.runtimeOnDemand),
  };
}

export function firstBreach<I extends { readonly name: string }>(
  invariants: readonly I[],
  check: (invariant: I) => Violation | undefined,
): Breach | undefined {
  for (const invariant of invariants) {
    const violation = check(invariant);
    if (violation)
      return {
        invariant: invariant.name,
        message: violation.message,
        span: violation.node && sourceSpanOf(violation.node.span),
      };
  }
  return undefined;
}

/** The first invariant of its language that a program breaks. The program must fit the language's schema. */
export function languageBreach(stage: Compilation): Breach | undefined {
  // A plug-in's own forms have no type rules, and the built-in rules cannot see past them.
  if (stage.language.ownGrammar) return undefined;
  const context = contextOf(stage);
  return firstBreach(languageInvariants(stage.builtInLanguage.name), ({ check }) => check(stage.program, context));
}
