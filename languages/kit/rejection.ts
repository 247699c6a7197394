/** A type checker stops at its first fault, so each of its rules may rely on those that ran before it. */

import type { Violation } from "./invariant.ts";
import type { Node } from "./node.ts";

class Rejection extends Error {
  readonly node: Node;

  constructor(node: Node, message: string) {
    super(message);
    this.node = node;
  }
}

export function reject(node: Node, message: string): never {
  throw new Rejection(node, message);
}

/** Runs a check, and gives what it rejects. */
export function violationOf(check: () => void): Violation | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Rejection) return { message: error.message, node: error.node };
    throw error;
  }
}

/** Names a definition in whatever its check rejects. */
export function inDefinition({ name }: { readonly name: string }, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (error instanceof Rejection) error.message = `in ${name}, ${error.message}`;
    throw error;
  }
}
