export type Address = readonly [graph: string, entry: string, position: number];

export type Stored =
  | null
  | boolean
  | number
  | string
  | { readonly list: readonly Stored[] }
  | { readonly set: readonly Stored[] }
  | { readonly map: readonly (readonly [Stored, Stored])[] }
  | { readonly record: { readonly [field: string]: Stored } }
  | { readonly bigint: string }
  /** One that JSON lacks. */
  | { readonly number: string }
  | { readonly at: Address };

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A field that is undefined is as good as none. */
const fieldsOf = (record: object): [string, unknown][] =>
  Object.entries(record).filter(([, value]) => value !== undefined);

function partsOf(object: object): unknown[] {
  if (object instanceof Map) return [...object].flat();
  return object instanceof Set ? [...object] : Object.values(object);
}

export interface Writing {
  readonly name: string;
  /** For an object that belongs to another graph. */
  addressOf(object: object): Address | undefined;
  /** What to store in place of a record's field. */
  field(name: string, value: unknown): unknown;
}

/** The entries of a graph. Each root is one, under its own key; the rest are numbered. */
export function storeGraph(
  roots: ReadonlyMap<string, object>,
  { name, addressOf, field }: Writing,
): Map<string, Stored> {
  const shared = sharedObjects(roots.values(), addressOf);
  const keys = new Map<object, string>();
  const entries = new Map<string, Stored>();

  function store(value: unknown): Stored {
    if (!isObject(value)) return storePrimitive(value);
    const foreign = addressOf(value);
    if (foreign) return { at: foreign };
    if (!shared.has(value)) return contentsOf(value);
    const known = keys.get(value);
    const key = known ?? `#${keys.size}`;
    if (known === undefined) {
      keys.set(value, key);
      entries.set(key, contentsOf(value));
    }
    return { at: [name, key, 0] };
  }

  function contentsOf(object: object): Stored {
    if (Array.isArray(object)) return { list: object.map(store) };
    if (object instanceof Set) return { set: [...object].map(store) };
    if (object instanceof Map) return { map: [...object].map(([key, value]) => [store(key), store(value)]) };
    if (object.constructor !== Object) throw new Error(`a ${object.constructor.name} is not plain data`);
    return { record: Object.fromEntries(fieldsOf(object).map(([key, value]) => [key, store(field(key, value))])) };
  }

  for (const [key, root] of roots) entries.set(key, store(root));
  return entries;
}

function storePrimitive(value: unknown): Stored {
  if (typeof value === "bigint") return { bigint: `${value}` };
  if (Object.is(value, -0)) return { number: "-0" };
  if (typeof value === "number") return Number.isFinite(value) ? value : { number: `${value}` };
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
    if ("at" in stored) return this.objectsOf(stored.at[0], stored.at[1])[stored.at[2]];
    if ("bigint" in stored) return BigInt(stored.bigint);
    if ("number" in stored) return Number(stored.number);
    const part = (value: Stored): unknown => this.build(value, objects);
    const filled = <T>(object: T, fill: (object: T) => void): T => {
      objects.push(object);
      fill(object);
      return object;
    };
    if ("list" in stored) return filled<unknown[]>([], (list) => list.push(...stored.list.map(part)));
    if ("set" in stored) return filled(new Set(), (set) => stored.set.map((item) => set.add(part(item))));
    if ("map" in stored)
      return filled(new Map(), (map) => stored.map.map(([key, value]) => map.set(part(key), part(value))));
    return filled<Record<string, unknown>>({}, (record) => {
      for (const field in stored.record) record[field] = part(stored.record[field]);
    });
  }
}
