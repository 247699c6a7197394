/**
 * Binary(add, Int(1), Int(2))  =>  [7, "add", 30, 1, 2, 0, 30, 2, 2, 4, 2, -2]
 *
 * Nodes as one flat list in JSON: each node's form, by number, then its fields, then how far its span is from the last.
 * It is a fifth of the size of their plain JSON, and quicker to write and read. The numbers of forms change with the
 * grammar, so this is for threads and the cache, and never for snapshots.
 */
import type { TypeId } from "./ids.ts";
import type { Holding, Node, Traversal } from "./node.ts";

/** What to put in place of each span and each type, on the way out or in. */
export interface Renumbering {
  readonly span?: (span: number) => number;
  readonly type?: (id: TypeId) => TypeId;
}

interface Layout {
  readonly number: number;
  readonly make: (...fields: never[]) => Node;
  readonly names: readonly string[];
  readonly holdings: readonly Holding[];
}

interface Family {
  readonly byNumber: readonly Layout[];
  readonly byKind: ReadonlyMap<string, Layout>;
}

const families = new Map<Traversal, Family>();

function familyOf(traversal: Traversal): Family {
  const known = families.get(traversal);
  if (known) return known;
  const byKind = new Map(
    Object.entries(traversal.layouts?.() ?? {}).map(([kind, [make, fields]], number) => [
      kind,
      { number, make, names: Object.keys(fields), holdings: Object.values(fields) },
    ]),
  );
  const family = { byKind, byNumber: [...byKind.values()] };
  families.set(traversal, family);
  return family;
}

const same = (number: number): number => number;

// The layouts are generated from the same grammar as the nodes' types, which is what makes the casts below sound.

export function flatten(
  nodes: readonly Node[],
  traversal: Traversal,
  { span = same, type = same }: Renumbering = {},
): string {
  const { byKind } = familyOf(traversal);
  const items: unknown[] = [];
  let lastSpan = 0;

  function writeSpan(original: number): void {
    const next = span(original);
    items.push(next - lastSpan);
    lastSpan = next;
  }
  function writeList<Item>(list: readonly Item[], write: (item: Item) => void): void {
    items.push(list.length);
    for (const item of list) write(item);
  }
  function writeNode(node: Node): void {
    const { number, names, holdings } = byKind.get(node.kind) as Layout;
    items.push(number);
    for (let at = 0; at < names.length; at++) {
      const value: unknown = node[names[at] as keyof Node];
      const holding = holdings[at];
      if (holding === "value" || value === null) items.push(value);
      else if (holding === "node") writeNode(value as Node);
      else if (holding === "type") items.push(type(value as TypeId));
      else if (holding === "nodes") writeList(value as Node[], writeNode);
      else if (holding === "spans") writeList(value as number[], writeSpan);
      else items.push((value as TypeId[]).map((id) => type(id)));
    }
    writeSpan(node.span);
  }

  writeList(nodes, writeNode);
  return JSON.stringify(items);
}

/** It is up to the caller to know what was flattened. */
export function unflatten<Read extends Node = Node>(
  text: string,
  traversal: Traversal,
  { span = same, type = same }: Renumbering = {},
): Read[] {
  const { byNumber } = familyOf(traversal);
  const items: number[] = JSON.parse(text);
  let [next, lastSpan] = [0, 0];

  function readSpan(): number {
    lastSpan += items[next++];
    return span(lastSpan);
  }
  function readList<Item>(read: () => Item): Item[] {
    const list: Item[] = [];
    for (let left = items[next++]; left > 0; left--) list.push(read());
    return list;
  }
  function readField(holding: Holding): unknown {
    if (holding === "value" || items[next] === null) return items[next++];
    if (holding === "node") return readNode();
    if (holding === "type") return type(items[next++]);
    if (holding === "nodes") return readList(readNode);
    return holding === "spans" ? readList(readSpan) : (items[next++] as unknown as TypeId[]).map((id) => type(id));
  }
  function readNode(): Node {
    const { make, holdings } = byNumber[items[next++]];
    const fields: unknown[] = [];
    for (const holding of holdings) fields.push(readField(holding));
    fields.push(readSpan());
    return make(...(fields as never[]));
  }

  return readList(readNode) as Read[];
}
