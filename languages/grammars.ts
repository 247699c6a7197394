import { family as graph } from "./graph/grammar.ts";
import type { Grammar } from "./kit/define.ts";
import { family as modulaSyntax } from "./modula/grammar/index.ts";
import { family as modulaTokens } from "./modula/grammar/tokens.ts";
import { family as syntax } from "./pascal/grammar/index.ts";
import { family as tokens } from "./pascal/grammar/tokens.ts";
import { family as source } from "./source/grammar.ts";
import { family as tree } from "./tree/grammar/index.ts";
import { family as wasm } from "./wasm/grammar/index.ts";
import { family as structured } from "./wasm/grammar/structured.ts";
import { family as x86 } from "./x86/grammar/index.ts";

export const families: readonly (readonly Grammar[])[] = [
  source,
  tokens,
  syntax,
  modulaTokens,
  modulaSyntax,
  tree,
  graph,
  x86,
  structured,
  wasm,
];

/** Every language by name, each after its parent. */
export const grammars: ReadonlyMap<string, Grammar> = new Map(
  families.flat().map((grammar) => [grammar.name, grammar]),
);
