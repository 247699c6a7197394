/** Routines as their callers see them, and a routine's name as a value. */

import { origin } from "../../../../../languages/kit/node.ts";
import type { RoutineValue, Value } from "../../../shared/constants/values.ts";
import { untyped } from "../../../shared/types/standard.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Method, Receiver } from "./classes.ts";

export interface Routine {
  readonly name: string;
  readonly symbol: string;
  readonly signature: Signature;
  /** How many routines it is nested in. */
  readonly depth: number;
  readonly fromRuntime: boolean;
  /** Its heading and its body may each add some. */
  readonly directives: Set<string>;
  readonly span: number;
  readonly method?: Method | undefined;
}

declare module "../../../shared/types/types.ts" {
  interface Parameter {
    /** Its default value. */
    readonly initial?: Value | null;
  }
}

declare module "../../../shared/constants/values.ts" {
  interface RoutineValue {
    /** The value's context picks among them. */
    readonly overloads: readonly Routine[];
    /** A bare address fits any procedural type. */
    readonly bare: boolean;
    readonly receiver?: Receiver | undefined;
  }
}

export function routineValue(overloads: readonly Routine[], bare = false, receiver?: Receiver): RoutineValue {
  const type = untyped(`the routine ${overloads[0].name}`);
  return { kind: "routine", type, span: origin.span, overloads, bare, receiver };
}

export const isNested = ({ depth }: Routine): boolean => depth > 0;

/** How many static links lead from a frame to that of the routine in which a nested one is declared. */
export const linksToParent = (from: { readonly depth: number }, { depth }: Routine): number => from.depth - (depth - 1);

export const takesSelf = ({ method }: Routine): boolean => method !== undefined && method.receives !== "nothing";

/** Whether a method was selected from an instance, so that its value is more than an address. */
export const hasInstance = ({
  overloads: [routine],
  receiver,
}: Pick<RoutineValue, "overloads" | "receiver">): boolean =>
  takesSelf(routine) && !!receiver?.self && receiver.self.type.kind !== "classref" && receiver.how !== "inherited";

/** Whether a method that needs an instance was selected from its type. */
export const lacksInstance = ({ overloads, receiver }: RoutineValue): boolean =>
  overloads.every(({ method }) => method?.receives === "instance" && method.role !== "constructor") &&
  (receiver?.self?.type.kind ?? "classref") === "classref";
