/** How the cache tells `elaborate` which bodies it has, and learns what the others do. */
import type { Type } from "../../../languages/generated/Typed.ts";
import type { Node } from "../../../languages/kit/node.ts";

/** What elaborating a body does besides giving its definition. */
export interface BodyNote {
  readonly symbol: string;
  /**
   * With `none`, the body can be skipped. With `own` it cannot, since it defines a variable, say, but an edit to it
   * matters to no other body. With `shared` an edit may: it is the first to specialise a generic, or to name a code page.
   */
  readonly effects: "none" | "own" | "shared";
  readonly callees: readonly string[];
  /** The symbols that it asked for. */
  readonly claims: readonly string[];
}

/**
 * A body is the block of a routine or the value of a typed constant, if no routine is around it, or else the statements of
 * a module. It is known by that node of the syntax, and the last by the module.
 */
export interface BodyLog {
  /** The table of types starts with these, which the skipped bodies name. */
  readonly types: readonly Type[];
  /** Each of these is to be an empty definition in `Typed`. The driver puts the real one in its place. */
  readonly skipped: ReadonlyMap<Node, BodyNote>;
  /** `elaborate` fills this in for the others. */
  readonly notes: Map<Node, BodyNote>;
  /** And this, with what it has found about the whole program that may change any body. */
  facts: string;
}
