/** What the printer and the parser of the general notation share. */
import { tableNames } from "../fields.ts";
import type { Node } from "../node.ts";

/** A form, a field, one of a closed set of words, or the name of an entry in a table. */
export const bareWord = /[A-Za-z_$][\w$]*/y;

export const isNode = (value: unknown): value is Node =>
  typeof value === "object" && value !== null && "kind" in value && "span" in value;

/** A list that ids are indices into. An entry whose name no other has can be written by that name, as `types.Byte`. */
class Table {
  private readonly names: readonly unknown[];
  private readonly indices = new Map<unknown, number | undefined>();

  constructor(entries: readonly unknown[]) {
    this.names = entries.map((entry) => (isNode(entry) && "name" in entry ? entry.name : undefined));
    for (const [index, name] of this.names.entries())
      this.indices.set(name, this.indices.has(name) ? undefined : index);
  }

  indexOf(name: string): number | undefined {
    return this.indices.get(name);
  }

  nameOf(index: number): string | undefined {
    const name = this.names[index];
    return typeof name === "string" && name !== "" && this.indexOf(name) === index ? name : undefined;
  }
}

/** The innermost table of each name. */
export type Tables = ReadonlyMap<string, Table>;

export function tablesIn(node: object, outer: Tables): Tables {
  let tables = outer;
  for (const name of tableNames) {
    const entries: unknown = Reflect.get(node, name);
    if (Array.isArray(entries) && isTableOwner(node)) tables = new Map(tables).set(name, new Table(entries));
  }
  return tables;
}

const isTableOwner = (node: object): boolean => isNode(node) && (node.kind === "Program" || node.kind === "Routine");
