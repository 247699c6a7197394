/**
 * Plain objects that point to one another, as JSON. An object that several point to is an entry of its own, so identity
 * and cycles survive, and a reader builds only what the roots that it asks for can reach.
 */

/** Where an object is: the graph that has it, an entry of that, and which of the entry's objects it is. */
export type Address = readonly [graph: string, entry: string, position: number];

export type Stored =
  | null
  | boolean
  | number
  | string
  | readonly ["list" | "set", ...Stored[]]
  | readonly ["map" | "record", ...(readonly [Stored, Stored])[]]
  | readonly ["bigint" | "number", string]
  | readonly ["at", ...Address];

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A field that is undefined is as good as none. */
function pairsOf(object: object): [unknown, unknown][] {
  return object instanceof Map ? [...object] : Object.entries(object).filter(([, value]) => value !== undefined);
}

const partsOf = (object: object): unknown[] =>
  object instanceof Set || Array.isArray(object) ? [...object] : pairsOf(object).flat();

export interface Writing {
  readonly name: string;
  /** For an object that belongs to another graph. */
  addressOf(object: object): Address | undefined;
  /** What to store in place of a record's field. */
  field(name: string, value: unknown): unknown;
}

/** The entries of a graph. Each root is one, under its own key; the rest are numbered. */
export function storeGraph(roots: ReadonlyMap<string, object>, { name, addressOf, field }: Writing): Map<string, Stored> {
  const shared = sharedObjects(roots.values(), addressOf);
  const keys = new Map<object, string>();
  const entries = new Map<string, Stored>();

  function store(value: unknown): Stored {
    if (!isObject(value)) return storePrimitive(value);
    const foreign = addressOf(value);
    if (foreign) return ["at", ...foreign];
    if (!shared.has(value)) return contentsOf(value);
    const known = keys.get(value);
    const key = known ?? `#${keys.size}`;
    if (known === undefined) {
      keys.set(value, key);
      entries.set(key, contentsOf(value));
    }
    return ["at", name, key, 0];
  }

  function contentsOf(object: object): Stored {
    if (Array.isArray(object)) return ["list", ...object.map(store)];
    if (object instanceof Set) return ["set", ...[...object].map(store)];
    if (object instanceof Map) return ["map", ...[...object].map(([key, value]) => [store(key), store(value)] as const)];
    if (object.constructor !== Object) throw new Error(`a ${object.constructor.name} is not plain data`);
    return ["record", ...pairsOf(object).map(([key, value]) => [`${key}`, store(field(`${key}`, value))] as const)];
  }

  for (const [key, root] of roots) entries.set(key, store(root));
  return entries;
}

function storePrimitive(value: unknown): Stored {
  if (typeof value === "bigint") return ["bigint", `${value}`];
  if (Object.is(value, -0)) return ["number", "-0"];
  if (typeof value === "number") return Number.isFinite(value) ? value : ["number", `${value}`];
  if (value === null || typeof value === "boolean" || typeof value === "string") return value;
  throw new Error(`a ${typeof value} is not plain data`);
}

function sharedObjects(roots: Iterable<object>, addressOf: Writing["addressOf"]): Set<object> {
  const [seen, shared] = [new Set<object>(), new Set<object>()];
  function visit(value: unknown): void {
    if (!isObject(value) || addressOf(value)) return;
    if (seen.has(value)) return void shared.add(value);
    seen.add(value);
    partsOf(value).forEach(visit);
  }
  for (const root of roots) visit(root);
  return shared;
}

/** Builds the objects of stored graphs, each once. */
export class GraphReader {
  private readonly entryOf: (graph: string, key: string) => Stored | undefined;
  private readonly built = new Map<string, { graph: string; key: string; objects: unknown[] }>();

  constructor(entryOf: (graph: string, key: string) => Stored | undefined) {
    this.entryOf = entryOf;
  }

  /** Makes an object that exists already stand for an entry. */
  provide(graph: string, key: string, object: object): void {
    this.built.set(`${graph} ${key}`, { graph, key, objects: [object] });
  }

  /** It is up to the caller to know what was stored there. */
  read<T>(graph: string, key: string): T | undefined;
  read(graph: string, key: string): unknown {
    return this.objectsOf(graph, key)[0];
  }

  /** Where each object that has been built came from, for a graph that points to it. */
  addresses(): Map<unknown, Address> {
    const all = [...this.built.values()].flatMap(({ graph, key, objects }) =>
      objects.map((object, position): [unknown, Address] => [object, [graph, key, position]]),
    );
    return new Map(all);
  }

  private objectsOf(graph: string, key: string): readonly unknown[] {
    const known = this.built.get(`${graph} ${key}`);
    if (known) return known.objects;
    const objects: unknown[] = [];
    this.built.set(`${graph} ${key}`, { graph, key, objects });
    const stored = this.entryOf(graph, key);
    if (stored !== undefined) objects[0] = this.build(stored, objects);
    return objects;
  }

  /** An object is listed before it is filled, so that its parts can point back to it. */
  private build(stored: Stored, objects: unknown[]): unknown {
    if (typeof stored !== "object" || stored === null) return stored;
    const listed = <T>(object: T): T => {
      objects.push(object);
      return object;
    };
    switch (stored[0]) {
      case "at":
        return this.objectsOf(stored[1], stored[2])[stored[3]];
      case "bigint":
        return BigInt(stored[1]);
      case "number":
        return Number(stored[1]);
      case "list": {
        const [[, ...items], list] = [stored, listed<unknown[]>([])];
        for (const item of items) list.push(this.build(item, objects));
        return list;
      }
      case "set": {
        const [[, ...items], set] = [stored, listed(new Set())];
        for (const item of items) set.add(this.build(item, objects));
        return set;
      }
      case "map": {
        const [[, ...pairs], map] = [stored, listed(new Map())];
        for (const [key, value] of pairs) map.set(this.build(key, objects), this.build(value, objects));
        return map;
      }
      case "record": {
        const [[, ...fields], record] = [stored, listed<Record<string, unknown>>({})];
        for (const [name, value] of fields) record[`${name}`] = this.build(value, objects);
        return record;
      }
    }
  }
}
