/** The rules for symbols and static data in the languages from `Cfg` on. The tree languages' are part of their types. */
import { programSymbols } from "../../facts/runtime.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type * as structure from "../../generated/AnyStructure.ts";
import type * as wasm from "../../generated/AnyWasm.ts";
import type * as x86 from "../../generated/AnyX86.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import type { Language, LanguageTypes } from "../../kit/language.ts";
import { walkersFor } from "../../kit/node.ts";
import { Precedents } from "../../kit/precedents.ts";
import { inDefinition, reject, violationOf } from "../../kit/rejection.ts";
import { checkData, entryPoints, isLeftToLinker, rejectEntryPoint, rejectUndefined } from "./linkage.ts";

type Node = graph.Node | structure.Node | wasm.Node | x86.Node;

type Definition = graph.Definition | structure.Definition | wasm.Definition | x86.Definition;

interface Linkable extends LanguageTypes {
  readonly program: graph.Program | structure.Program | wasm.Program | x86.Program;
}

/** The symbol that a node calls by name. An x86 call takes any address. */
function calleeOf(node: Node): string | undefined {
  if (node.kind === "FunctionIndex") return node.symbol;
  return node.kind === "Call" && "name" in node ? node.name : undefined;
}

/** The symbol whose address a node holds. */
function addressedBy(node: Node): string | null {
  if (node.kind === "SymbolAddress" || node.kind === "Address") return node.name;
  return "symbol" in node ? node.symbol : null;
}

function checkUse(node: Node, kindOf: (symbol: string) => string | undefined): void {
  const callee = calleeOf(node);
  const symbol = callee ?? addressedBy(node);
  if (symbol === null) return;
  const kind = kindOf(symbol) ?? rejectUndefined(node, symbol);
  if (callee !== undefined && kind === "Data") reject(node, `${symbol} is called, but it is data`);
}

export function symbolsDefinedIn({ traversal }: Language): LanguageInvariant<Linkable> {
  const { forEachNode } = walkersFor<Node>(traversal);
  const precedents = new Precedents<string | undefined>();
  return {
    name: "symbols-defined",
    summary: "Each symbol is defined once, only routines are called, and static data fits its size and alignment.",
    check: (program, { setting }) =>
      violationOf(() => {
        const own = new Map<string, Definition>();
        for (const definition of program.definitions) {
          if (own.has(definition.name)) reject(definition, `${definition.name} is defined twice`);
          own.set(definition.name, definition);
        }
        if (!setting.isRuntime && !setting.isPartial && !own.has(programSymbols.main))
          rejectUndefined(program, programSymbols.main);

        const kindOf = (symbol: string): string | undefined => {
          if (!own.has(symbol) && (setting.isPartial || isLeftToLinker(symbol, setting))) return "unknown";
          return (own.get(symbol) ?? setting.library.linkable(symbol))?.kind;
        };
        for (const definition of own.values()) {
          if (definition.kind === "Data" && entryPoints.includes(definition.name)) rejectEntryPoint(definition);
          const check = (lookUp: typeof kindOf): void =>
            inDefinition(definition, () => {
              if (definition.kind === "Data") checkData(definition, setting);
              forEachNode(definition, (node) => checkUse(node, lookUp));
            });
          precedents.check(definition, [setting.options.target], check, kindOf);
        }
      }),
  };
}
