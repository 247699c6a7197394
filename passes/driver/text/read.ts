/** Takes up a program from its text. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { grammars } from "../../../languages/grammars.ts";
import { parseDefinitions } from "../../../languages/graph/text/parse.ts";
import { formsOf } from "../../../languages/kit/define.ts";
import { formatDiagnostic, Refusal, refuse } from "../../../languages/kit/diagnostics.ts";
import { addSource } from "../../../languages/kit/sources.ts";
import { Scanner } from "../../../languages/kit/text/scanner.ts";
import { spansInText } from "../../../languages/kit/text/spans.ts";
import { languageBreach } from "../checking.ts";
import { Compilation, type Plan } from "../compilation.ts";

export function readText(given: Plan, bytes: string, path: string, language: string = "Ssa"): Compilation {
  const plan = { ...given, setting: { ...given.setting, isPartial: true } };
  const { sources, options } = plan.setting;
  const file = addSource(sources, path, bytes);
  try {
    const done = plan.steps.findIndex(({ builtIn }) => builtIn?.to.name === language) + 1;
    const runtime = new Compilation(plan, graph.Program("", []), done).runtimeOnDemand;
    const scanner = new Scanner(file);
    scanner.skipLineBreaks();
    const find = (symbol: string): graph.Definition | undefined => runtime.find(symbol) as graph.Definition | undefined;
    const program = graph.Program("program", parseDefinitions(scanner, spansInText, options.target, find), file.start);
    const forms = formsOf(grammars.get(language) ?? { sorts: {} });
    graph.forEachNode(program, ({ kind, span }) => {
      if (!forms.has(kind)) refuse("syntax", `the language ${language} has no ${kind}`, span);
    });
    const stage = new Compilation(plan, program, done);
    const breach = languageBreach(stage);
    return breach ? refuse(breach.invariant, breach.message, breach.span || file.start) : stage;
  } catch (error) {
    if (error instanceof Refusal)
      error.message = error.diagnostics.map((each) => formatDiagnostic(each, [file])).join("\n");
    throw error;
  }
}
