import type { Violation } from "../../kit/invariant.ts";
import type { Node } from "../../kit/node.ts";

interface Named extends Node {
  readonly name: string;
}

interface Holding<Definition> {
  readonly definitions: readonly Definition[];
}

/** The first complaint about a definition. A check may also complain by throwing, as a decoder does. */
export function inEach<D extends Named>(
  program: Holding<D>,
  check: (definition: D, index: number) => string | undefined,
): Violation | undefined {
  for (const [index, node] of program.definitions.entries()) {
    try {
      const complaint = check(node, index);
      if (complaint) return { message: `${node.name} ${complaint}`, node };
    } catch (error) {
      if (!(error instanceof Error) || error instanceof RangeError) throw error;
      return { message: `in ${node.name}, ${error.message}`, node };
    }
  }
  return undefined;
}

/** The same, with what the pass was given by that name. */
export function inEachPair<Before extends Named, D extends Named>(
  before: Holding<Before>,
  program: Holding<D>,
  check: (original: Before, definition: D) => string | undefined,
): Violation | undefined {
  const originals = new Map(before.definitions.map((definition) => [definition.name, definition]));
  return inEach(program, (definition) => {
    const original = originals.get(definition.name);
    return original && check(original, definition);
  });
}
