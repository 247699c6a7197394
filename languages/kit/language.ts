/** Languages as tsc sees them, and the generic rewrite from a language's parent into it. */
import type { Grammar } from "./define.ts";
import { Dispatch, knownForms } from "./forms-in.ts";
import { keep, type Node, origin, type Traversal } from "./node.ts";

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
  /** The forms of its parent that it drops, or moves to another sort. */
  readonly removes: readonly string[];
  /** Present only if a plug-in defined the language, with forms that no interpreter or type checker knows. */
  readonly ownGrammar?: Grammar;
  /** Never present: it ties the value to its types. */
  readonly types?: L;
}

export interface Derived<L extends DerivedTypes> extends Language<L> {
  readonly parent: Language<L["parent"]>;
}

/**
 * How a pass replaces one form. A plain function gets the node with its children already rewritten. A `topDown` rule
 * gets it untouched, and rewrites the children that it wants, or all of them with `descend`.
 */
export type Rule<Untouched, Rebuilt, Result> =
  ((node: Rebuilt) => Result) | { readonly topDown: (node: Untouched, descend: () => Rebuilt) => Result };

/** The rule for a form that never comes up, because the top-down rule for the form around it takes it apart. */
export const handledByParent = {
  topDown(node: Node): never {
    throw new Error(`${node.kind} is not where its pass expects it`);
  },
};

/**
 * Builds the function that rewrites any node of the parent language. Forms without a rule are rebuilt only if a child
 * changed. `aroundRoutine` brackets the rewrite of each routine. The generated `Rules` and `Rewriter` types are what
 * make the casts here sound.
 */
export function rewriterFor<L extends DerivedTypes, Routine extends Node>(
  language: Derived<L>,
  makeRules: (rewrite: L["rewriter"]) => L["rules"],
  aroundRoutine: (routine: Routine, rewrite: () => Routine) => Routine,
): <Part extends "program" | "definition">(node: L["parent"][Part]) => L[Part] {
  const { map } = language.traversal;
  function stepFor(kind: string, rule: Rule<Node, Node, Node>): (node: Node) => Node {
    const rebuild = map[kind];
    return (node) => {
      const outer = origin.span;
      origin.span = node.span;
      const result =
        typeof rule === "function" ? rule(rebuild(node, rewrite)) : rule.topDown(node, () => rebuild(node, rewrite));
      origin.span = outer;
      return result;
    };
  }
  const steps = new Dispatch(map);
  const rewrite = (node: Node): Node => steps.actionFor(node.kind)(node, rewrite);
  const rules = makeRules(rewrite) as Record<string, Rule<Node, Node, Node>>;
  const ruled = Object.keys(rules);
  for (const kind of ruled) steps.replace(kind, stepFor(kind, rules[kind]));
  if ("Routine" in map) {
    const routine = stepFor("Routine", rules.Routine ?? keep);
    steps.replace("Routine", (node) => aroundRoutine(node as Routine, () => routine(node) as Routine));
  }

  // Most passes have nothing to do in most routines. The first of them to walk one tells the rest what it holds.
  function rewriteRoot(root: Node): Node {
    const known = knownForms.get(root);
    if (known && !ruled.some((kind) => known.has(kind))) return root;
    const result = rewrite(root);
    const met = steps.takeMet();
    // A top-down rule may pass over a part of the tree.
    if (result === root && met.every((kind) => typeof rules[kind] !== "object")) knownForms.set(root, new Set(met));
    return result;
  }
  return rewriteRoot as never;
}
