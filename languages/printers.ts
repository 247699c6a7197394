/** The printers of every family, for callers that know a program's language only by name. */

import { graphAsDot, printGraph } from "./graph/print/index.ts";
import type { Language } from "./kit/language.ts";
import type { Listing } from "./kit/listing.ts";
import type { Node } from "./kit/node.ts";
import { printModulaSyntax, printModulaTokens } from "./modula/print/index.ts";
import { withOwnForms } from "./own/print.ts";
import { printSource, printSyntax, printTokens } from "./pascal/print/index.ts";
import { printTree } from "./tree/print/index.ts";
import { printStructured, printWasm } from "./wasm/print/index.ts";
import { measureWasm } from "./wasm/print/measure.ts";
import { printX86, x86AsDot } from "./x86/print/index.ts";
import { type CodeMeasures, measureX86 } from "./x86/print/measure.ts";

/** Picks definitions by name. */
export type Only = (name: string) => boolean;

export interface Printer {
  print(program: Node, only?: Only): Listing;
  dot?(program: Node, only?: Only): string;
  measure?(program: Node): CodeMeasures;
}

const printers: Readonly<Record<string, Printer>> = {
  Source: { print: printSource },
  Tokens: { print: printTokens },
  Syntax: { print: printSyntax },
  ModulaTokens: { print: printModulaTokens },
  ModulaSyntax: { print: printModulaSyntax },
  Tree: { print: printTree },
  Graph: { print: printGraph, dot: graphAsDot },
  X86: { print: printX86, dot: x86AsDot, measure: measureX86 },
  Structure: { print: printStructured },
  Wasm: { print: printWasm, measure: measureWasm },
};

export const printerFor = ({ family, ownGrammar, traversal }: Language): Printer =>
  ownGrammar ? withOwnForms(printers[family], ownGrammar, traversal) : printers[family];
