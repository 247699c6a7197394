/** A program as text, with all that its snapshot holds. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { grammars } from "../../../languages/grammars.ts";
import { printDefinitions } from "../../../languages/graph/text/print.ts";
import { printNodes } from "../../../languages/kit/text/print-nodes.ts";
import { stringLiteral } from "../../../languages/kit/text/scanner.ts";
import { printSources } from "../../../languages/kit/text/sources.ts";
import { type SpanWriter, spanWriter } from "../../../languages/kit/text/spans.ts";
import type { Snapshot } from "../snapshots/snapshot.ts";
import { printHeader } from "./header.ts";
import { expectWithinLimit } from "./limit.ts";

/** Without sources, it has no spans either: whoever reads it gets places in the text itself. */
export function writeText(snapshot: Snapshot): string {
  const { sources } = snapshot;
  const annotation: SpanWriter = sources.length > 0 ? spanWriter(sources) : () => "";
  const text = printHeader(snapshot) + printProgram(snapshot, annotation) + printSources(sources);
  expectWithinLimit(text, "this program");
  return text;
}

function printProgram({ language, program }: Snapshot, annotation: SpanWriter): string {
  const grammar = grammars.get(language);
  if (!grammar) throw new Error(`there is no language named ${language}`);
  if (grammar.family !== "Graph") return `\n${printNodes(program, grammar, annotation)}`;
  const { name, span, definitions } = program as graph.Program;
  return `program ${stringLiteral(name)}${annotation(span, 0)}\n\n${printDefinitions(definitions, annotation)}`;
}
