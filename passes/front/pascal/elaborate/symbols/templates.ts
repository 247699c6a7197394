/** Generic types and routines. A template is syntax, which is elaborated anew for each list of type arguments. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { parameterNames } from "../../../../../languages/pascal/generics.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Visibility } from "./classes.ts";
import type { Routine } from "./routines.ts";

/** What spans tell of other syntax. The runtime's is stored without them. */
export interface Provenance {
  readonly switches: syntax.Switches;
  /** As in `fgl.pas:120`. */
  readonly place: string;
}

/** Syntax that is kept for later. */
export interface Excerpt<Node> {
  readonly node: Node;
  /** Null unless it is the runtime's. */
  readonly provenance: Provenance | null;
}

export interface Template extends Excerpt<syntax.TypeDefinition | syntax.Routine> {
  /** No other template has it. */
  readonly symbol: string;
  /** The unit that declares it; empty for the program. */
  readonly unit: string;
  /** The class that it is a member of. */
  readonly outer: Class | null;
  readonly visibility: Visibility;
  readonly parameters: readonly syntax.TypeParameters[];
}

/** The templates of one name, which differ in their number of parameters or are overloads of a routine. */
export interface Templates {
  readonly kind: "templates";
  readonly templates: readonly Template[];
}

/** Templates have a name of their own, so `TList<T>` hides no plain `TList`. */
export const templateName = (name: string): string => `${name}<>`;

export const arityOf = ({ parameters }: Template): number => parameterNames(parameters).length;

/** A template with its arguments. Units share it, unless the template has static state. */
export interface Specialisation {
  readonly template: Template;
  readonly args: readonly Type[];
  /** As fpc has it: `TList<System.LongInt>`. */
  readonly name: string;
  /** The unit that first asked for it; empty for the program. */
  readonly unit: string;
  /** The span of the first use, and the specialisation that this use is in. */
  readonly use: number;
  readonly user: Specialisation | null;
  /** Those of its definitions. */
  readonly symbols: Set<string>;
}

/** The specialisation, then the one that first used it, and so on. */
export function chainOf(innermost: Specialisation | null): Specialisation[] {
  const chain: Specialisation[] = [];
  for (let each = innermost; each; each = each.user) chain.push(each);
  return chain;
}

/** Any name may ask for a specialisation, and to make one takes all of elaboration. So the lower layers call up, by this. */
export interface Specialiser {
  typeFor(template: Template, args: readonly Type[]): Type;
  routineFor(template: Template, args: readonly Type[]): Routine;
  /** Defines the classes that have waited for a record among their arguments to be complete, and one that is `wanted` now. */
  settle(wanted?: Type): void;
  /** Whether such a member of a class is visible because this module has specialised that class. */
  usesPrivately(owner: Class, level: Visibility["level"]): boolean;
}

/** A specialisation that the interface of a stored unit has made, and whose code is in that unit. */
export interface StoredSpecialisation {
  readonly template: Template;
  readonly args: readonly Type[];
  readonly type: Type;
}

/** Where a stored unit keeps the bodies of a template. `path` leads from a type to a method, and is empty for a routine. */
export const bodiesKey = ({ symbol }: Template, path: string): string => `${symbol} bodies ${path}`;

export const specialisationsKey = ({ symbol }: Template): string => `${symbol} specialisations`;
