/** Which invariants apply where, and the first that a program breaks. `docs/types.md` explains the two kinds. */
import { grammars } from "../../languages/definitions/index.ts";
import type { RunTimeInvariant } from "../../languages/meaning/outcome.ts";
import type { Compilation, Step } from "../../passes/driver/compilation.ts";
import { graphGuarantees, graphLanguages } from "./graph.ts";
import type { Context, Invariant, LanguageInvariant, Violation } from "./invariant.ts";
import { treeGuarantees, treeLanguages } from "./tree.ts";
import { wasmGuarantees, wasmLanguages } from "./wasm.ts";
import { x86Guarantees, x86Languages } from "./x86.ts";

const deltas = [...treeLanguages, ...graphLanguages, ...x86Languages, ...wasmLanguages];
const guarantees = [...treeGuarantees, ...graphGuarantees, ...x86Guarantees, ...wasmGuarantees];

export interface GuardedStep extends Step {
  /** The built-in language of a plug-in's output. */
  readonly language?: string;
  /** A plug-in's own guarantees. */
  readonly invariants?: readonly Invariant[];
}

export interface Breach {
  readonly invariant: string;
  readonly message: string;
  readonly span?: number;
}

/** What holds of every program in a built-in language: what it inherits and does not drop, then its own. */
export function languageInvariants(language: string | undefined): readonly LanguageInvariant[] {
  if (language === undefined) return [];
  const own = deltas.filter((delta) => delta.language === language);
  const dropped = own.flatMap(({ drop }) => drop);
  const inherited = languageInvariants(grammars.get(language)?.parent?.name);
  return [...inherited.filter((invariant) => !dropped.includes(invariant)), ...own.flatMap(({ add }) => add)];
}

/** A replacement must meet the guarantees of the pass that it replaces; a plug-in that follows the pass need not. */
export const guaranteesOf = ({ builtIn, invariants = [] }: GuardedStep): readonly Invariant[] => [
  ...guarantees.filter(({ pass }) => pass === builtIn?.name).flatMap((guarantee) => guarantee.invariants),
  ...invariants,
];

/** All that must hold of a step's output, in the order in which it is checked. */
export const invariantsOf = (step: GuardedStep): readonly Invariant[] => [
  ...languageInvariants(step.language ?? step.builtIn?.to.name),
  ...guaranteesOf(step),
];

export function contextOf(stage: Compilation): Context {
  let runtime: ReturnType<Context["runtime"]> | undefined;
  return {
    language: stage.builtInLanguage.name,
    setting: stage.plan.setting,
    runtime: () => (runtime ??= stage.runtimeOnDemand),
  };
}

function firstBreach<I extends { readonly name: string }>(
  invariants: readonly I[],
  check: (invariant: I) => Violation | undefined,
): Breach | undefined {
  for (const invariant of invariants) {
    const violation = check(invariant);
    if (violation) return { invariant: invariant.name, message: violation.message, span: violation.node?.span };
  }
  return undefined;
}

/** The first invariant of its language that a program breaks. The program must fit the language's schema. */
export function languageBreach(stage: Compilation): Breach | undefined {
  const context = contextOf(stage);
  return firstBreach(languageInvariants(stage.builtInLanguage.name), ({ check }) => check(stage.program, context));
}

/** The first guarantee that the step from `before` to `after` breaks. `after` must have no `languageBreach`. */
export function guaranteeBreach(before: Compilation, after: Compilation): Breach | undefined {
  const given = { ...contextOf(after), before: before.program };
  return firstBreach(guaranteesOf(after.plan.steps[before.done]), ({ check }) => check(after.program, given));
}

/** The interpreters check these at every stage; each is listed under the pass that is there to establish it. */
const establishedBy: Readonly<Record<string, RunTimeInvariant | undefined>> = {
  "stamp-encodings": "tag-matches-type",
  "count-lengths-in-bytes": "length-is-bytes",
  "insert-refcounts": "counts-balance",
};

export const runTimeInvariantsOf = ({ builtIn }: Step): RunTimeInvariant[] =>
  [establishedBy[builtIn?.name ?? ""] ?? []].flat();
