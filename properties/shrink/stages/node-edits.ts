/** Smaller versions of a program in any language, from its grammar alone. Whoever tries one checks its types. */
import { formsOf, type Grammar } from "../../../languages/kit/define.ts";
import { fieldsOf, type ParsedField, tableIndexedBy, tableNames } from "../../../languages/kit/fields.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { isNode } from "../../../languages/kit/text/nodes.ts";

/** Makes the smaller program, or finds that it cannot. Most are never called, so listing them is cheap. */
export type Edit<Program = Node> = () => Program | undefined;

/** A node, and how to put another in its place. */
interface Site {
  readonly node: Node;
  readonly sort: string;
  replacedBy(other: Node): Node;
}

/** A list without one run of its items: all of them first, then each half, and so on down to each one. */
export function withoutRuns<T>(items: readonly T[]): (() => T[])[] {
  const shorter: (() => T[])[] = [];
  for (let length = items.length; length > 0; length = length === 1 ? 0 : Math.ceil(length / 2))
    for (let start = 0; start < items.length; start += length) shorter.push(() => items.toSpliced(start, length));
  return shorter;
}

const nodesOf = (value: unknown): Node[] => [value].flat().filter(isNode);

/** How far below a node to look for one that can take its place. */
const deepestPart = 3;

export class NodeEdits {
  private readonly grammar: Grammar;
  private readonly fields: ReadonlyMap<string, readonly ParsedField[]>;

  constructor(grammar: Grammar) {
    this.grammar = grammar;
    this.fields = new Map([...formsOf(grammar)].map(([kind, { form }]) => [kind, fieldsOf(form)]));
  }

  /** Drops items from lists, and optional parts. */
  fewerParts = (program: Node): Edit[] =>
    this.sitesIn(program).flatMap(({ node, replacedBy }) =>
      this.fieldsOf(node).flatMap(({ name, holds, many, optional }): Edit[] => {
        const value: unknown = Reflect.get(node, name);
        if (holds !== "node" || name === "definitions" || tableNames.includes(name) || value === null) return [];
        const smaller = many ? withoutRuns(nodesOf(value)) : optional ? [() => null] : [];
        return smaller.map((make) => () => replacedBy({ ...node, [name]: make() }));
      }),
    );

  /** Puts a part of a node in its place, as an `if` becomes its body, or a sum one of its terms. */
  shallowerNodes = (program: Node): Edit[] =>
    this.sitesIn(program).flatMap(({ node, sort, replacedBy }) =>
      this.partsOf(node, deepestPart)
        .filter((part) => part.kind in this.grammar.sorts[sort] && typeOf(part) === typeOf(node))
        .map((part) => () => replacedBy(part)),
    );

  /** Puts a literal of the program in the place of a computation of its type. */
  plainerValues = (program: Node): Edit[] => {
    const sites = this.sitesIn(program).filter(({ node }) => typeOf(node) !== undefined);
    const isLeaf = (node: Node): boolean => this.partsOf(node, 1).length === 0;
    const keyOf = ({ node, sort }: Site): string => `${sort} ${typeOf(node)}`;
    const literals = new Map(
      sites.filter(({ node }) => "value" in node && isLeaf(node)).map((site) => [keyOf(site), site.node]),
    );
    return sites.flatMap((site) => {
      const literal = literals.get(keyOf(site));
      return literal && !isLeaf(site.node) ? [() => site.replacedBy({ ...literal, span: site.node.span })] : [];
    });
  };

  /** Drops the types, locals, labels, slots and blocks that nothing names, last first. */
  shorterTables = (program: Node): Edit[] =>
    this.sitesIn(program).flatMap(({ node, replacedBy }) =>
      // A register has an entry in two tables, and the graph's own edits drop it.
      tableNames
        .filter((table) => table !== "registerTypes")
        .flatMap((table) => {
          const entries: unknown = Reflect.get(node, table);
          if (!Array.isArray(entries) || (node.kind !== "Program" && node.kind !== "Routine")) return [];
          const edits = entries.map((_, index) => () => {
            const renumbered = this.without({ ...node, [table]: entries.toSpliced(index, 1) }, table, index);
            return renumbered && replacedBy(renumbered);
          });
          return edits.reverse();
        }),
    );

  /** Moves down the ids above one that has gone from its table. Gives nothing if that one is in use. */
  private without(root: Node, table: string, gone: number): Node | undefined {
    let isUsed = false;
    const renumber = (node: Node): Node => {
      const changed = this.fieldsOf(node).map((field) => {
        const one = (value: unknown): unknown => {
          if (isNode(value)) return renumber(value);
          if (typeof value !== "number" || tableIndexedBy(node.kind, field) !== table) return value;
          isUsed ||= value === gone;
          return value > gone ? value - 1 : value;
        };
        const value: unknown = Reflect.get(node, field.name);
        return [field.name, Array.isArray(value) ? value.map(one) : one(value)];
      });
      return { ...node, ...Object.fromEntries(changed) };
    };
    const renumbered = renumber(root);
    return isUsed ? undefined : renumbered;
  }

  /** The definitions' symbols that a node or any of its parts names. */
  symbolsIn(root: Node): string[] {
    return this.sitesIn(root).flatMap(({ node }) =>
      this.fieldsOf(node).flatMap(({ name, of }) => (of === "symbol" ? (Reflect.get(node, name) ?? []) : [])),
    );
  }

  private fieldsOf({ kind }: Node): readonly ParsedField[] {
    return this.fields.get(kind) ?? [];
  }

  private partsOf(node: Node, depth: number): Node[] {
    if (depth === 0) return [];
    const children = this.fieldsOf(node).flatMap(({ name }) => nodesOf(Reflect.get(node, name)));
    return [...children, ...children.flatMap((child) => this.partsOf(child, depth - 1))];
  }

  /** Outer nodes first, since their edits remove most. */
  private sitesIn(root: Node): Site[] {
    const sites: Site[] = [{ node: root, sort: "Program", replacedBy: (other) => other }];
    for (const { node, replacedBy } of sites) {
      for (const { name, of: sort, many } of this.fieldsOf(node)) {
        const children = nodesOf(Reflect.get(node, name));
        for (const [index, child] of children.entries()) {
          const around = (other: Node): Node => ({ ...node, [name]: many ? children.with(index, other) : other });
          sites.push({ node: child, sort, replacedBy: (other) => replacedBy(around(other)) });
        }
      }
    }
    return sites;
  }
}

const typeOf = (node: Node): unknown => Reflect.get(node, "type");
