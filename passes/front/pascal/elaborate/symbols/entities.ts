/** What names stand for, and where they are looked up. Keys are in lower case. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import type { Frame, Routine } from "../../../shared/building/frame.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context, Guard } from "../context.ts";
import type { FieldMember, Property, Receiver } from "./classes.ts";

export interface Intrinsic {
  readonly kind: "intrinsic";
  readonly name: string;
  /** The least and greatest number of arguments. */
  readonly arity: readonly [number, number];
  run(cx: Context, args: readonly syntax.Expr[]): Value | tree.Stmt;
}

export interface Declared {
  readonly kind: "declared";
  /** The variable as the routine that is being built reaches it. */
  readonly find: (cx: Context) => Variable;
  /** Set on a function's own name, which may also mean the function. */
  readonly resultOf?: Routine;
  /** Whether a `for` loop is counting with it. */
  counting: boolean;
}

export interface Label {
  readonly kind: "label";
  readonly frame: Frame;
  readonly index: number;
  placed: boolean;
  /** The span of a goto that names it. */
  wantedAt: number | null;
  /** The parts of `try` statements in which it is placed or named. */
  readonly guards: Set<Guard | null>;
}

export interface Routines {
  readonly kind: "routines";
  readonly overloads: readonly Routine[];
  readonly receiver?: Receiver;
}

/** A member that a method or `with` has made a bare name. */
export interface OpenedMember {
  readonly kind: "member";
  readonly entity: Entity;
  readonly receiver: () => Receiver;
}

export interface TypeName {
  readonly kind: "type";
  readonly type: Type;
}

export interface Unit {
  readonly kind: "unit";
  readonly name: string;
  readonly scope: Scope;
}

/** A name that fpc's library has and ours lacks. It hides what the real one would, and to use it is `unsupported`. */
export interface Lacked {
  readonly kind: "lacked";
}

export type Entity =
  | Declared
  | Routines
  | TypeName
  | Unit
  | Intrinsic
  | Label
  | FieldMember
  | Property
  | OpenedMember
  | Lacked
  | { readonly kind: "constant"; readonly value: Value }
  /** Its declaration was refused. */
  | { readonly kind: "faulty" };

export class Names {
  /** A member that is not a type hides no type. */
  readonly holdsMembers: boolean = false;
  readonly entities = new Map<string, Entity>();
  /** As they were spelt, for suggestions. */
  readonly spellings: string[] = [];
  /** Those that only the compiler and the runtime may use. */
  readonly hidden = new Set<string>();
  /** Declarations that wait until their name is wanted. */
  private readonly waiting = new Map<string, (() => void)[]>();
  /** For a unit of the runtime: the rest of fpc's. The runtime itself never sees these. */
  private readonly lacked: ReadonlySet<string> | undefined;

  constructor(lacked?: ReadonlySet<string>) {
    this.lacked = lacked;
  }

  set(name: string, entity: Entity): void {
    this.entities.set(name.toLowerCase(), entity);
    this.spellings.push(name);
  }

  copy(): Names {
    const copy = new Names();
    for (const [key, entity] of this.entities) copy.entities.set(key, entity);
    for (const spelling of this.spellings) copy.spellings.push(spelling);
    return copy;
  }

  defer(name: string, declare: () => void): void {
    const key = name.toLowerCase();
    this.waiting.set(key, [...(this.waiting.get(key) ?? []), declare]);
    this.spellings.push(name);
  }

  get(key: string, seesHidden: boolean): Entity | undefined {
    if (this.waiting.size > 0) {
      const declarations = this.waiting.get(key);
      if (declarations && this.waiting.delete(key)) for (const declare of declarations) declare();
    }
    const entity = this.entities.get(key);
    if (!entity && !seesHidden && this.lacked?.has(key)) return { kind: "lacked" };
    return entity && !seesHidden && this.hidden.has(key) ? undefined : entity;
  }
}

export class Scope {
  readonly parent: Scope | null;
  readonly names: Names;

  constructor(parent: Scope | null, names: Names = new Names()) {
    this.parent = parent;
    this.names = names;
  }

  *outwards(): Generator<Names> {
    for (let scope: Scope | null = this; scope; scope = scope.parent) yield scope.names;
  }

  find(key: string, seesHidden: boolean): Entity | undefined {
    for (let scope: Scope | null = this; scope; scope = scope.parent) {
      const entity = scope.names.get(key, seesHidden);
      if (entity) return entity;
    }
    return undefined;
  }
}
