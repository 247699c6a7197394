/** The printers of every family, for callers that know a program's language only by name. */
import type { Language } from "../generator/language.ts";
import type { Node } from "../generator/node.ts";
import { graphAsDot, printGraph } from "./graph/index.ts";
import type { Listing } from "./listing.ts";
import { printModulaSyntax, printModulaTokens } from "./modula/index.ts";
import { printSource, printSyntax, printTokens } from "./syntax/index.ts";
import { printTree } from "./tree/index.ts";
import { printStructured, printWasm } from "./wasm/index.ts";
import { measureWasm } from "./wasm/measure.ts";
import { printX86, x86AsDot } from "./x86/index.ts";
import { type CodeMeasures, measureX86 } from "./x86/measure.ts";

/** Picks definitions by name. */
export type Only = (name: string) => boolean;

interface Printer {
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

export const printerFor = ({ family }: Language): Printer => printers[family];
