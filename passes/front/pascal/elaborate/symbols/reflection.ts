/** What a program has asked to know about itself while it runs. It is answered once every type is complete. */

import type { Class, Type } from "../../../shared/types/types.ts";
import type { Accessor } from "./classes.ts";
import type { Routine } from "./routines.ts";

export interface MessageMethod {
  readonly key: number | string;
  readonly routine: Routine;
}

declare module "../../../shared/types/types.ts" {
  interface Class {
    /** It or an ancestor is declared under {$M+}, so its members are published until it says otherwise. */
    publishes?: boolean;
    /** Its own. */
    messages?: MessageMethod[];
  }
}

declare module "./classes.ts" {
  interface Property {
    /** Without either, it is always stored, and has no default. */
    stored?: Accessor | boolean;
    defaultValue?: number;
  }
}

/** The `default` of a property that says `nodefault`. */
export const noDefault = -(2 ** 31);

/** Anonymous records, files and procedural types are called by a keyword, and other anonymous types by their parts. */
export const hasName = ({ symbol, name }: Type): boolean =>
  symbol === undefined ? /^[A-Z]\w*$/.test(name) : !name.startsWith("(") && name !== "record";

export class Reflection {
  /** The types to describe, by the symbols of their descriptions. */
  readonly wanted = new Map<string, { readonly type: Type; readonly span: number }>();
  /** The classes that this program or unit defines, with their spans. */
  readonly classes = new Map<Class, number>();
  /** Whether it may ask any class for its description. */
  asksClasses = false;
  private readonly nameless = new Map<Type, string>();

  /**
   * The symbol of a type's description. A class's is defined with its table. Any other is defined by each unit that wants
   * it, under the same symbol, and the linker keeps one. `module` tells the nameless types of different units apart.
   */
  describe(type: Type, module: string, span: number): string {
    const symbol = this.symbolOf(type, module);
    if (!this.wanted.has(symbol)) this.wanted.set(symbol, { type, span });
    return symbol;
  }

  private symbolOf(type: Type, module: string): string {
    if (type.kind === "instance") return `${type.of.symbol}$info`;
    if (hasName(type)) return `typeinfo$${type.symbol ?? `System.${type.name}`}`;
    const symbol = this.nameless.get(type) ?? `typeinfo$${module}#${this.nameless.size + 1}`;
    this.nameless.set(type, symbol);
    return symbol;
  }
}

/** TObject's methods that are virtual in fpc, but have no slot in our tables. Their overrides are in a side table. */
export const dispatchingMethods: readonly string[] = [
  "dispatch",
  "dispatchstr",
  "defaulthandler",
  "defaulthandlerstr",
  "safecallexception",
];

export const isDispatching = ({ name, method }: Routine): boolean =>
  method?.owner.symbol === "System.TObject" && dispatchingMethods.includes(name.toLowerCase());

/** Such a method looks for an override. `inherited` must not, so it calls what the method does when there is none. */
export const asInherited = (routine: Routine): Routine =>
  isDispatching(routine) ? { ...routine, symbol: `System.Inherited${routine.name}` } : routine;
