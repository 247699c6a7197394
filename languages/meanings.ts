/** The interpreters of every family, for callers that know a program's language only by name. */

import { interpretGraph } from "./graph/meaning/index.ts";
import type { Language } from "./kit/language.ts";
import type { Node } from "./kit/node.ts";
import type { Experiment, Outcome, RuntimeIn } from "./machine/outcome.ts";
import { habitsOf, interpretTree } from "./tree/meaning/index.ts";
import { interpretWasm } from "./wasm/meaning/index.ts";
import { interpretX86 } from "./x86/meaning/index.ts";

interface Meaning {
  interpret(program: Node, runtime: RuntimeIn<Node, Node>, experiment: Experiment, language: string): Outcome;
  /** All that `interpret` makes of the language's name. */
  habitsOf?(language: string): object;
}

const meanings: Readonly<Record<string, Meaning | undefined>> = {
  Tree: { interpret: interpretTree, habitsOf },
  Graph: { interpret: interpretGraph },
  X86: { interpret: interpretX86 },
  Structure: { interpret: interpretWasm },
  Wasm: { interpret: interpretWasm },
};

/** None for the languages before `elaborate`, or for one with a plug-in's own forms. */
export const meaningOf = ({ family, ownGrammar }: Language): Meaning | undefined =>
  ownGrammar ? undefined : meanings[family];
