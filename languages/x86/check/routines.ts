import type { Block, Definition, FramedRoutine, Program, Routine } from "../../generated/AnyX86.ts";
import type { Violation } from "../../kit/invariant.ts";
import type { Node } from "../../kit/node.ts";
import { Precedents } from "../../kit/precedents.ts";
import { inDefinition, violationOf } from "../../kit/rejection.ts";

export type OfKind<Kind> = Extract<Definition, { kind: Kind }>;

export const definitionsOf = <Kind extends Definition["kind"]>(program: Program, ...kinds: Kind[]): OfKind<Kind>[] =>
  program.definitions.filter((definition): definition is OfKind<Kind> =>
    kinds.some((kind) => kind === definition.kind),
  );

export const violation = (routine: { name: string }, what: string, node?: Node): Violation => ({
  message: `${routine.name} ${what}`,
  node,
});

/** Makes an invariant of a check that rejects what is wrong in one definition. */
export const ofDefinitions = (
  name: string,
  summary: string,
  check: (definition: Definition) => void,
): { name: string; summary: string; check(program: Program): Violation | undefined } => {
  const precedents = new Precedents();
  const checkOnce = (definition: Definition): unknown =>
    precedents.check(definition, [], () => inDefinition(definition, () => check(definition)));
  return { name, summary, check: ({ definitions }) => violationOf(() => definitions.forEach(checkOnce)) };
};

export function firstViolation<T>(
  items: readonly T[],
  check: (item: T, index: number) => Violation | undefined,
): Violation | undefined {
  for (let index = 0; index < items.length; index++) {
    const found = check(items[index], index);
    if (found) return found;
  }
  return undefined;
}

export const inEachBlock =
  (check: (block: Block, routine: Routine | FramedRoutine) => Violation | undefined) =>
  (program: Program): Violation | undefined =>
    firstViolation(definitionsOf(program, "Routine", "FramedRoutine"), (routine) =>
      firstViolation(routine.blocks, (block) => check(block, routine)),
    );
