/** What every node has, and the support that generated traversals need. */

export interface Node {
  readonly kind: string;
  /** Where the construct is in the sources: see `languages/kit/sources.ts`. */
  readonly span: number;
}

/**
 * The span that a constructor gives a node unless it is told another. The rewriter points it at the node being
 * replaced, so that rules need not pass spans around.
 */
export const origin = { span: 0 };

/** V8 forgets what it knows of a shape when the last object that has it is collected. */
const shapesInUse: object[] = [];

/**
 * The span of inlined code is too wide for one of V8's small integers. After the first such span, V8 would box that of
 * every node of the same shape, which slows a build by a tenth. It does not if the field has once held something else.
 */
export function allowWideSpans(...samples: Record<string, unknown>[]): void {
  for (const sample of samples) {
    sample.span = null;
    sample.span = 0;
  }
  shapesInUse.push(samples);
}

allowWideSpans(origin);

/** What a field holds, as far as `flatten` must know. */
export type Holding = "value" | "node" | "nodes" | "type" | "types" | "spans";

/** For each form, how to rebuild it around new children and how to visit them, both in field order. */
export interface Traversal {
  readonly map: Readonly<Record<string, { step(node: Node, visit: (child: Node) => Node): Node }["step"]>>;
  readonly each: Readonly<Record<string, { step(node: Node, visit: (child: Node) => void): void }["step"]>>;
  /** Each form's constructor and fields. A plug-in's own language has none. */
  readonly layouts?: () => Record<string, readonly [(...fields: never[]) => Node, Readonly<Record<string, Holding>>]>;
}

export const keep = (node: Node): Node => node;

/** Like `flatMap`, but gives back the same list when nothing changed. */
export function mapList<T>(items: readonly T[], change: (item: T) => T | T[]): readonly T[] {
  let changed: T[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = change(items[index]);
    if (item !== items[index]) changed ??= items.slice(0, index);
    if (changed === undefined) continue;
    if (Array.isArray(item)) changed.push(...item);
    else changed.push(item);
  }
  return changed ?? items;
}

/** The node around new children. It is up to `change` to keep each within its sort and language. */
export const mapChildren = <Parent extends Node, Child extends Node>(
  { map }: Traversal,
  node: Parent,
  change: (child: Child) => Child,
): Parent => map[node.kind](node, (child) => change(child as Child)) as Parent;

export interface Walkers<N> {
  forEachChild(node: N, visit: (child: N) => void): void;
  /** Visits a node and then everything below it. */
  forEachNode(node: N, visit: (node: N) => void): void;
  someNode(node: N, test: (node: N) => boolean): boolean;
}

export function walkersFor<N extends Node>({ each }: Traversal): Walkers<N> {
  const forEachChild = (node: N, visit: (child: N) => void): void =>
    each[node.kind](node, visit as (child: Node) => void);
  return {
    forEachChild,
    forEachNode(root, visit) {
      const walk = (node: N): void => {
        visit(node);
        each[node.kind](node, walk as (child: Node) => void);
      };
      walk(root);
    },
    someNode(root, test) {
      let found = false;
      const walk = (node: N): void => {
        found ||= test(node);
        if (!found) forEachChild(node, walk);
      };
      walk(root);
      return found;
    },
  };
}
