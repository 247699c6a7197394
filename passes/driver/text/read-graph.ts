/** A program in the notation of the graph listings. Without a `program` line, it is routines and data alone. */
import { entryPoints } from "../../../languages/data/check/linkage.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import { programSymbols, threadBlock } from "../../../languages/facts/runtime.ts";
import type { Target } from "../../../languages/facts/target.ts";
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { grammars } from "../../../languages/grammars.ts";
import { parseDefinitions } from "../../../languages/graph/text/parse.ts";
import { refuse } from "../../../languages/kit/diagnostics.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { Scanner } from "../../../languages/kit/text/scanner.ts";
import type { SpanReader } from "../../../languages/kit/text/spans.ts";

/** `runtime` is in the same language. */
export function readGraph(
  scanner: Scanner,
  spans: SpanReader,
  language: string,
  target: Target,
  runtime: { find(symbol: string): Node | undefined },
): { readonly program: graph.Program; readonly partial: boolean } {
  const written = scanner.span;
  const partial = !scanner.accept(/program\b/y);
  const name = partial ? "program" : (scanner.acceptString() ?? scanner.expected("a name in double quotes"));
  const span = spans(scanner, written, 0);
  if (!partial) scanner.endLine();
  if (scanner.isAtEnd) scanner.expected("`routine` or `data`");

  const findInRuntime = (symbol: string): graph.Definition | undefined => runtime.find(symbol) as graph.Definition;
  const definitions = parseDefinitions(scanner, spans, language, target, findInRuntime);
  for (const definition of definitions) if (definition.kind === "Routine") expectFormsOf(language, definition);
  const program = graph.Program(name, partial ? withWhatRuntimeImports(definitions, span) : definitions, span);
  return { program, partial };
}

function expectFormsOf(language: string, { blocks }: graph.Routine): void {
  const forms = grammars.get(language)?.sorts.Instruction ?? {};
  const stray = blocks.flatMap(({ body }) => body).find(({ kind }) => !(kind in forms));
  if (!stray) return;
  const others = stray.kind === "Phi" ? "`language Ssa`" : "`language Cfg` or `language PhiFree`";
  refuse("fits-schema", `${language} has no ${stray.kind}; a file that starts with ${others} may`, stray.span);
}

/** To be run, routines need only `program.main`. The rest of what every program defines has a default. */
function withWhatRuntimeImports(definitions: readonly graph.Definition[], span: number): readonly graph.Definition[] {
  const defined = new Set(definitions.map(({ name }) => name));
  if (!defined.has(programSymbols.main)) return definitions;
  const nothing = graph.Block([], graph.Return(null, span), span);
  const defaults = [
    ...entryPoints.map((name) => graph.Routine(name, "allowed", [], null, [], [], [], [nothing], span)),
    graph.Data(programSymbols.catches, 1, 1, "", [], span),
    graph.Data(programSymbols.threadBlockSize, 8, 8, littleEndian(threadBlock.programStart, 8), [], span),
  ];
  return [...definitions, ...defaults.filter(({ name }) => !defined.has(name))];
}
