/** What a name can stand for. All of it is plain data, so that a unit's interface can be stored. */

import type { LabelId, LocalId, TypeId } from "../../../../../languages/kit/ids.ts";
import type { Value } from "../../../shared/constants/values.ts";
import type { Field, Type } from "../../../shared/types/types.ts";
import type { Whole } from "../../../shared/types/whole.ts";
import type { FieldMember, Property, Receiver } from "./classes.ts";
import type { Opened, Scope } from "./names.ts";
import type { Routine } from "./routines.ts";
import type { Templates } from "./templates.ts";

/** A routine that no heading could describe, such as WriteLn. */
export interface IntrinsicName {
  readonly kind: "intrinsic";
  readonly name: string;
}

/** A variable, parameter or typed constant. */
export interface Declared {
  readonly kind: "declared";
  readonly type: Type;
  readonly storage: Storage;
  /** Why it cannot be written, as in "it is a const parameter". */
  readonly locked: string | null;
  /** Set on a function's own name, which may also mean the function. */
  readonly resultOf?: Routine;
  /** Set on a typed constant, and on a global with an initial value. */
  readonly isInitialised?: boolean;
}

export type Storage =
  | { readonly kind: "global" | "thread"; readonly symbol: string }
  /** In the frame of a routine that is nested `depth` deep. */
  | { readonly kind: "local"; readonly depth: number; readonly local: LocalId; readonly byReference: boolean }
  /** The subject of a `with`, whose address the local holds. */
  | { readonly kind: "alias"; readonly local: LocalId; readonly type: TypeId }
  /** `absolute 4096`. */
  | { readonly kind: "fixed"; readonly address: Whole }
  /** Reached from another variable, as an `absolute` one is. */
  | { readonly kind: "part"; readonly root: Declared; readonly path: readonly Selector[] };

/** One step from a variable to a part of it, or to what it points to. */
export type Selector =
  | FieldMember
  | { readonly kind: "record-field"; readonly field: Field }
  | { readonly kind: "element"; readonly index: Value }
  | { readonly kind: "dereference" | "view" | "open-string"; readonly type: Type };

export function declared(type: Type, storage: Storage, locked: string | null = null): Declared {
  return { kind: "declared", type, storage, locked };
}

export interface Label {
  readonly kind: "label";
  /** The symbol of the routine that declares it. */
  readonly routine: string;
  readonly index: LabelId;
  placed: boolean;
  /** The symbol whose address stands for the label's, once that is taken. */
  marker?: string;
  /** The span at which its block ends. */
  readonly end: number;
  /** The span of a goto that names it. */
  wantedAt: number | null;
  /** That of one which is in no branch that a constant condition rules out. */
  reachedAt: number | null;
  /** Whether it is placed in such a branch. */
  isRuledOut: boolean;
  /** The parts of `try` statements in which it is placed or named. */
  readonly guards: Set<Guard | null>;
}

/** A part of a `try`. */
export interface Guard {
  readonly isHandler: boolean;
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
  readonly opened: Opened;
}

export interface TypeName {
  readonly kind: "type";
  /** For Char and PChar: what the name means under {$modeswitch unicodestrings}. */
  readonly wide?: Type;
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
  | Templates
  | TypeName
  | Unit
  | IntrinsicName
  | Label
  | FieldMember
  | Property
  | OpenedMember
  | Lacked
  | { readonly kind: "constant"; readonly value: Value }
  /** Its declaration was refused. */
  | { readonly kind: "faulty" };
