/** Languages as tsc sees them, and the generic rewrite from a language's parent into it. */
import { type Node, origin, type Traversal } from "./node.ts";

export interface LanguageTypes {
  /** The language's own name and those of the languages that it refines. */
  readonly is: object;
  readonly program: Node;
  readonly definition: Node;
}

export interface DerivedTypes extends LanguageTypes {
  readonly parent: LanguageTypes;
  readonly rules: object;
  readonly rewriter: unknown;
}

export interface Language<L extends LanguageTypes = LanguageTypes> {
  readonly name: string;
  readonly family: string;
  readonly traversal: Traversal;
  /** Never present: it ties the value to its types. */
  readonly types?: L;
}

export interface Derived<L extends DerivedTypes> extends Language<L> {
  readonly parent: Language<L["parent"]>;
}

/**
 * How a pass replaces one form. A plain function gets the node with its children already rewritten. A `topDown` rule
 * gets it untouched, and rewrites the children that it wants.
 */
export type Rule<Untouched, Rebuilt, Result> =
  ((node: Rebuilt) => Result) | { readonly topDown: (node: Untouched) => Result };

/**
 * Builds the function that rewrites any node of the parent language. Forms without a rule are rebuilt only if a child
 * changed. The generated `Rules` and `Rewriter` types are what make the two casts sound.
 */
export function rewriterFor<L extends DerivedTypes>(
  language: Derived<L>,
  makeRules: (rewrite: L["rewriter"]) => L["rules"],
): L["rewriter"] {
  const { map } = language.traversal;
  const rewrite = (node: Node): Node => {
    const rule = rules[node.kind];
    if (rule === undefined) return map[node.kind](node, rewrite);
    const outer = origin.span;
    origin.span = node.span;
    const result = typeof rule === "function" ? rule(map[node.kind](node, rewrite)) : rule.topDown(node);
    origin.span = outer;
    return result;
  };
  const rules = makeRules(rewrite) as Record<string, Rule<Node, Node, Node> | undefined>;
  return rewrite;
}

/** Rewrites a whole definition or program: every rewriter accepts those, which its overloads cannot tell tsc. */
export function applyRewriter<L extends DerivedTypes, Part extends "program" | "definition">(
  rewriter: L["rewriter"],
  node: L["parent"][Part],
): L[Part] {
  return (rewriter as (node: Node) => L[Part])(node);
}
