import type { Grammar } from "../generator/define.ts";
import { family as graph } from "./graph/index.ts";
import { family as modulaSyntax } from "./modula-syntax/index.ts";
import { family as modulaTokens } from "./modula-tokens/index.ts";
import { family as source } from "./source/index.ts";
import { family as structured } from "./structured/index.ts";
import { family as syntax } from "./syntax/index.ts";
import { family as tokens } from "./tokens/index.ts";
import { family as tree } from "./tree/index.ts";
import { family as wasm } from "./wasm/index.ts";
import { family as x86 } from "./x86/index.ts";

/** Every language by name, each after its parent. */
export const grammars: ReadonlyMap<string, Grammar> = new Map(
  [source, tokens, syntax, modulaTokens, modulaSyntax, tree, graph, x86, structured, wasm]
    .flat()
    .map((grammar) => [grammar.name, grammar]),
);
