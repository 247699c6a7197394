/** What the checks of graphs share. Their analyses are their own, so that a fault in a pass's cannot hide itself. */

import type * as graph from "../../generated/AnyGraph.ts";
import type { RegisterId } from "../../kit/ids.ts";
import type { Context, LanguageInvariant, Violation } from "../../kit/invariant.ts";
import type { LanguageTypes } from "../../kit/language.ts";
import { Precedents } from "../../kit/precedents.ts";
import { targetsOf } from "../flow.ts";
import { forEachOperand, resultOf } from "../operands.ts";

/** Any language of control-flow graphs. */
export interface Graph extends LanguageTypes {
  readonly program: graph.Program;
  readonly definition: graph.Definition;
}

export const routinesOf = (program: graph.Program): graph.Routine[] =>
  program.definitions.filter((definition) => definition.kind === "Routine");

/** Makes an invariant of a search for faults in one routine. The first fault is reported. */
export function ofRoutines(
  name: string,
  summary: string,
  makeSearch: (program: graph.Program, context: Context<Graph>) => (routine: graph.Routine) => Iterable<Violation>,
): LanguageInvariant<Graph> {
  return {
    name,
    summary,
    check(program, context) {
      const search = makeSearch(program, context);
      for (const routine of routinesOf(program)) {
        for (const { message, node } of search(routine)) return { message: `in ${routine.name}, ${message}`, node };
      }
      return undefined;
    },
  };
}

/** The same for a search that looks at nothing but its routine, and so need not see a routine twice. */
export function ofRoutinesAlone(
  name: string,
  summary: string,
  search: (routine: graph.Routine) => Iterable<Violation>,
): LanguageInvariant<Graph> {
  const precedents = new Precedents();
  return ofRoutines(
    name,
    summary,
    () => (routine) => listed(precedents.check(routine, [], () => firstOf(search(routine)))),
  );
}

export function firstOf(violations: Iterable<Violation>): Violation | undefined {
  const [first] = violations;
  return first;
}

export const listed = (violation: Violation | undefined): Violation[] => (violation ? [violation] : []);

export function operandsOf(node: graph.Instruction | graph.Ending): number[] {
  const operands: number[] = [];
  forEachOperand(node, (operand) => operands.push(operand));
  return operands;
}

export { targetsOf };

export function instructionsOf({ blocks }: graph.Routine): graph.Instruction[] {
  const instructions: graph.Instruction[] = [];
  for (const { body } of blocks) for (const instruction of body) instructions.push(instruction);
  return instructions;
}

export const definitionsOf = (routine: graph.Routine): Map<number, graph.Instruction> =>
  new Map(instructionsOf(routine).map((instruction) => [resultOf(instruction), instruction]));

export const nameOf = ({ registerNames }: graph.Routine, register: RegisterId): string =>
  registerNames[register] ? `${registerNames[register]} (%${register})` : `%${register}`;

export function sourcesOf({ blocks }: graph.Routine): Set<number>[] {
  const sources = blocks.map(() => new Set<number>());
  blocks.forEach(({ end }, block) => {
    for (const target of targetsOf(end)) sources[target].add(block);
  });
  return sources;
}

/** Everything that can be reached from `starts`, these included. */
export function closure<T>(starts: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

export const reachableIn = ({ blocks }: graph.Routine): Set<number> =>
  closure([0], (block) => targetsOf(blocks[block].end));
