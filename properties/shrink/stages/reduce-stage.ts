/** Cuts down a program that is part of the way along its route. Every candidate that is tried is well typed. */
import { programSymbols } from "../../../languages/facts/runtime.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { grammars } from "../../../languages/grammars.ts";
import { closure } from "../../../languages/graph/check/checking.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { languageBreach } from "../../../passes/driver/checking.ts";
import { Compilation } from "../../../passes/driver/compilation.ts";
import { definitionsOf } from "../../../passes/driver/run-passes.ts";
import { schemaFault } from "../../../passes/driver/schemas.ts";
import { graphPhases } from "./graph-edits.ts";
import { type Edit, NodeEdits, withoutRuns } from "./node-edits.ts";

/** Each edit makes the program simpler, so shrinking ends. */
type Phase = (program: Node) => Edit[];

/** Drops definitions that the program's own symbols do not lead to. The runtime needs those, or a pass looks for them. */
function fewerDefinitions(program: Node, edits: NodeEdits): Edit[] {
  const definitions = definitionsOf(program);
  const uses = new Map(definitions.map((definition) => [definition, edits.symbolsIn(definition)]));
  // A definition's first symbol is its own, even if it is a nest of routines.
  const byName = new Map([...uses.values()].map((symbols) => [symbols[0], symbols]));
  const reached = closure<string>(Object.values(programSymbols), (name) => byName.get(name) ?? []);
  const unreached = definitions.filter((definition) => !reached.has(uses.get(definition)?.[0] ?? ""));
  return withoutRuns(unreached).map((shorter) => () => {
    const [candidates, kept] = [new Set(unreached), new Set(shorter())];
    return { ...program, definitions: definitions.filter((each) => !candidates.has(each) || kept.has(each)) };
  });
}

function phasesFor(language: string): Phase[] {
  const grammar = grammars.get(language);
  if (!grammar) throw new Error(`there is no language named ${language}`);
  const edits = new NodeEdits(grammar);
  const own: Phase[] =
    grammar.family === "Graph"
      ? graphPhases.map((phase) => (program) => phase(program as graph.Program))
      : [edits.fewerParts, edits.shallowerNodes, edits.plainerValues];
  const definitions: Phase = (program) => fewerDefinitions(program, edits);
  return [...own.flatMap((phase) => [definitions, phase]), edits.shorterTables];
}

/** Shrinks for as long as some smaller candidate passes the test. */
export function reduceStage(
  start: Compilation,
  passes: (candidate: Compilation) => boolean,
  isLate: () => boolean,
): Compilation {
  const language = start.builtInLanguage.name;
  let best = start;

  function tryEdit(edit: Edit): boolean {
    const program = edit();
    if (!program || schemaFault(language, program)) return false;
    const candidate = new Compilation(start.plan, program, start.done);
    if (languageBreach(candidate) || !passes(candidate)) return false;
    best = candidate;
    return true;
  }

  /** After an edit that is kept, those before it in the new list are much the same as those that have failed. */
  function runPhase(phase: Phase): void {
    let edits = phase(best.program);
    for (let index = 0; index < edits.length && !isLate(); ) {
      if (tryEdit(edits[index])) edits = phase(best.program);
      else index++;
    }
  }

  const phases = phasesFor(language);
  for (let before: Compilation | undefined; before !== best && !isLate(); ) {
    before = best;
    for (const phase of phases) runPhase(phase);
  }
  return best;
}
