/** The type checkers of every family, for callers that know a program's language only by name. */
import { grammars } from "./grammars.ts";
import { graphLanguages } from "./graph/check/index.ts";
import type { LanguageInvariant } from "./kit/invariant.ts";
import { treeLanguages } from "./tree/check/index.ts";
import { wasmLanguages } from "./wasm/check/index.ts";
import { x86Languages } from "./x86/check/index.ts";

const deltas = [...treeLanguages, ...graphLanguages, ...x86Languages, ...wasmLanguages];

const known = new Map<string, readonly LanguageInvariant[]>();

/** What holds of every program in a built-in language: what it inherits and does not drop, then its own. */
export function languageInvariants(language: string | undefined): readonly LanguageInvariant[] {
  if (language === undefined) return [];
  const invariants = known.get(language) ?? gather(language);
  known.set(language, invariants);
  return invariants;
}

function gather(language: string): readonly LanguageInvariant[] {
  const own = deltas.filter((delta) => delta.language === language);
  const dropped = own.flatMap(({ drop }) => drop);
  const inherited = languageInvariants(grammars.get(language)?.parent?.name);
  return [...inherited.filter((invariant) => !dropped.includes(invariant)), ...own.flatMap(({ add }) => add)];
}
