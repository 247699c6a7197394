/** Tables of names, and the chains of them that are scopes. Keys are in lower case. */

import type { Class } from "../../../shared/types/types.ts";
import type { Visibility } from "./classes.ts";
import type { Declared, Entity } from "./entities.ts";

export interface Names {
  readonly entities: Map<string, Entity>;
  /** For a unit that was built ahead, this takes the place of `entities`. */
  readonly stored?: (key: string) => Entity | undefined;
  /** For an implementation as an exported template sees it: whether it has a name that it keeps from the template. */
  readonly withheld?: (key: string) => boolean;
  /** As they were spelt, for suggestions. */
  readonly spellings: string[];
  /** Those that only the compiler and the runtime may use. */
  readonly hidden: Set<string>;
  /** For a unit of the runtime: the rest of fpc's. The runtime itself never sees these. */
  readonly lacked?: ReadonlySet<string> | undefined;
}

export interface Members extends Names {
  readonly visibilities: Map<string, Visibility>;
  /** That of the members being declared. */
  visibility: Visibility;
}

export const newNames = (lacked?: ReadonlySet<string>): Names => ({
  entities: new Map(),
  spellings: [],
  hidden: new Set(),
  lacked,
});

export const copyOfNames = ({ entities, spellings }: Names): Names => ({
  entities: new Map(entities),
  spellings: [...spellings],
  hidden: new Set(),
});

export const areMembers = (names: Names): names is Members => "visibilities" in names;

/** Gives a name its meaning, in place of any that it had. */
export function bind(names: Names, name: string, entity: Entity): void {
  const key = name.toLowerCase();
  names.entities.set(key, entity);
  names.spellings.push(name);
  if (areMembers(names)) names.visibilities.set(key, names.visibility);
}

export function entityIn(names: Names, key: string, seesHidden: boolean): Entity | undefined {
  const entity = names.entities.get(key) ?? names.stored?.(key);
  if (seesHidden) return entity;
  if (!entity) return names.lacked?.has(key) ? { kind: "lacked" } : undefined;
  return names.hidden.has(key) ? undefined : entity;
}

/** A class whose members are bare names, in a method or under `with`. */
export interface Opened {
  readonly of: Class;
  /** The variable whose members they are; null where there is only the type. */
  readonly self: Declared | null;
  readonly how: "named" | "own";
}

export interface Scope {
  readonly parent: Scope | null;
  readonly names: Names;
  /** If given, the scope holds these members instead of `names`. */
  readonly opened: Opened | null;
}

export const newScope = (parent: Scope | null, names: Names = newNames()): Scope => ({ parent, names, opened: null });

export const memberScope = (parent: Scope, opened: Opened): Scope => ({ parent, names: newNames(), opened });

/** What a class, and those that it is nested in, offer without an instance. */
export function staticScopeOf(outer: Scope, of: Class | null): Scope {
  return of ? memberScope(staticScopeOf(outer, of.outer), { of, self: null, how: "named" }) : outer;
}

export function* outwards(innermost: Scope): Generator<Scope> {
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) yield scope;
}
