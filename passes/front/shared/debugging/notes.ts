/** What a front end notes for a debugger as it meets declarations. `with-debug-info.ts` puts it in the program. */

import type { Stretch } from "../../../../languages/data/debug-info.ts";
import type { LocalId } from "../../../../languages/kit/ids.ts";
import type { Signature, Type } from "../types/types.ts";

export type NotedStorage =
  | { readonly kind: "global"; readonly symbol: string }
  | { readonly kind: "thread"; readonly symbol: string }
  /** A local of the routine; if `isIndirect`, a local that points to the variable. */
  | { readonly kind: "local"; readonly local: LocalId; readonly isIndirect?: boolean }
  | { readonly kind: "unknown" };

export interface NotedVariable {
  readonly name: string;
  readonly type: Type;
  readonly storage: NotedStorage;
  readonly span: number;
  readonly scope?: Stretch | undefined;
}

export interface NotedRoutine {
  readonly name?: string;
  readonly signature?: Signature | undefined;
  /** The span of its last word, or 0. */
  readonly end: number;
}

export class DebugNotes {
  readonly routines = new Map<string, NotedRoutine>();
  /** By the symbol of the routine that declares them. Null stands for the modules. */
  readonly variables = new Map<string | null, NotedVariable[]>();

  addVariable(routine: string | null, variable: NotedVariable): void {
    const earlier = this.variables.get(routine);
    if (earlier) earlier.push(variable);
    else this.variables.set(routine, [variable]);
  }
}

/** What only a source language knows about its types. */
export interface Dialect {
  nameOf(type: Type): string;
  /** The pointer that a class or an opaque type really is; for most types, the type itself. */
  reveal(type: Type): Type;
}
