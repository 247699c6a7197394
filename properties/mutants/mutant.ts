/** A mutant wraps a real pass, and edits a few nodes of what goes in or comes out. The pass's own file stays clean. */
import type { Target } from "../../languages/facts/target.ts";
import type { Node, Traversal } from "../../languages/generator/node.ts";
import { origin } from "../../languages/generator/node.ts";
import type { PlanChange } from "../../passes/driver/compilation.ts";
import type { Pass } from "../../passes/framework/pass.ts";

export interface Mutant {
  readonly name: string;
  /** The pass that must get the blame. */
  readonly pass: string;
  readonly summary: string;
  /** Present if only one target's route has the pass. */
  readonly target?: Target;
  readonly plant: PlanChange;
}

export interface Heading {
  readonly name: string;
  readonly of: Pass;
  readonly summary: string;
}

/** What a fault knows of where a node is. */
export interface Site<Program, Definition> {
  /** The program without its definitions. */
  readonly tables: Program;
  readonly definition: Definition;
}

/** For some forms, what takes a node's place, or nothing to keep it. Children are edited before their parents. */
export type Edits<N extends Node, Where> = {
  readonly [Kind in N["kind"]]?: (node: Extract<N, { kind: Kind }>, site: Where) => N | N[] | false | undefined;
};

export interface Fault<N extends Node, Where> extends Heading {
  /** Makes the pass misread its input. */
  readonly input?: Edits<N, Where>;
  readonly output?: Edits<N, Where>;
}

type AnyEdits = Readonly<
  Record<string, ((node: Node, site: Site<Node, Node>) => Node | false | undefined) | undefined>
>;

function edit({ map }: Traversal, edits: object | undefined, tables: Node, definition: Node): Node {
  if (!edits) return definition;
  function visit(node: Node): Node {
    const rebuilt = map[node.kind](node, visit);
    origin.span = node.span;
    return (edits as AnyEdits)[node.kind]?.(rebuilt, { tables, definition }) || rebuilt;
  }
  return visit(definition);
}

function faulty(pass: Pass, { input, output }: { readonly input?: object; readonly output?: object }): Pass {
  const misread = (tables: Node, part: Node): Node => edit(pass.from.traversal, input, tables, part);
  const miswritten = (tables: Node, part: Node): Node => edit(pass.to.traversal, output, tables, part);
  if ("run" in pass) {
    return {
      ...pass,
      run(program, setting) {
        const result = pass.run(misread(program, program), setting);
        return miswritten(result, result);
      },
    };
  }
  return {
    ...pass,
    start(tables, setting) {
      const started = pass.start(misread(tables, tables), setting);
      return {
        tables: miswritten(started.tables, started.tables),
        map: (definition) =>
          started.map(misread(tables, definition)).flatMap((each) => miswritten(started.tables, each)),
      };
    },
  };
}

/** Only the program's own steps change: the runtime goes on taking the built-in passes. */
export const replacing =
  (pass: Pass, change: (current: Pass) => Pass): PlanChange =>
  (plan) => ({
    ...plan,
    steps: plan.steps.map((step) => (step.builtIn === pass ? { ...step, pass: change(step.pass) } : step)),
  });

/** Gives the way to write mutants for one family of languages, whose nodes are `N`. */
export const mutantsOf =
  <N extends Node, Program = Node, Definition = Node>(target?: Target) =>
  (fault: Fault<N, Site<Program, Definition>>): Mutant => ({
    name: fault.name,
    pass: fault.of.name,
    summary: fault.summary,
    target,
    plant: replacing(fault.of, (pass) => faulty(pass, fault)),
  });
