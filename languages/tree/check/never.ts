import type { Types } from "../../facts/representation.ts";
import { type Declaration, type Definition, forEachNode, type Node, type Program } from "../../generated/AnyTree.ts";
import type { LanguageInvariant, Violation } from "../../kit/invariant.ts";

/** Any language of statements and expressions. */
export interface Tree {
  readonly is: object;
  readonly program: Program;
  readonly definition: Definition;
}

export interface Surroundings {
  readonly types: Types;
  /** Those of the routine that the node is in. */
  readonly locals: readonly Declaration[];
}

/** The first node for which `fault` has something to say. */
export function findFault(
  program: Program,
  fault: (node: Node, around: Surroundings) => string | false,
): Violation | undefined {
  let found: Violation | undefined;
  let [name, around]: [string, Surroundings] = [program.name, { types: program.types, locals: [] }];
  forEachNode(program, (node) => {
    if (node.kind === "Routine") [name, around] = [node.name, { types: program.types, locals: node.locals }];
    const message = found ? false : fault(node, around);
    if (message) found = { message: `in ${name}, ${message}`, node };
  });
  return found;
}

/** The invariant that no node is at fault. */
export const never = (
  name: string,
  summary: string,
  fault: Parameters<typeof findFault>[1],
): LanguageInvariant<Tree> => ({
  name,
  summary,
  check: (program) => findFault(program, fault),
});
