/** A routine while its body is being built. */

import * as tree from "../../../../languages/generated/Typed.ts";
import type { Variable } from "../constants/values.ts";
import type { Parameter } from "../types/types.ts";
import { type Caller, calleesFirst } from "./call-order.ts";

export class Frame {
  readonly symbol: string;
  readonly parent: Frame | null;
  readonly depth: number;
  readonly locals: tree.Declaration[] = [];
  readonly labels: string[] = [];
  /** Statements that give variables their initial values. */
  readonly prologue: tree.Stmt[] = [];
  /** The routines that are declared in it, by symbol. */
  readonly inner = new Map<string, Caller>();
  /** The symbols that it or those routines call. */
  readonly callees = new Set<string>();
  result: Variable | null = null;
  bytes = 0;
  /** How many loops surround the statement being built. */
  loops = 0;

  constructor(symbol: string, parent: Frame | null) {
    this.symbol = symbol;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

/** Whether a parameter stands for the caller's variable, rather than holding a value of its own. */
export function isByReference({ passing, type }: Parameter): boolean {
  if (passing !== "const" || type.kind === "open") return passing !== "value" || type.kind === "open";
  if (type.kind === "record") return type.size > 16;
  if (type.kind === "set") return type.size > 4;
  if (type.kind === "routine") return type.nested;
  return ["void", "array", "short", "file"].includes(type.kind);
}

/** The definition of the routine whose frame this is. */
export function definitionOf(
  frame: Frame,
  inlining: tree.Inlining,
  parameters: readonly tree.Parameter[],
  body: readonly tree.Stmt[],
  span: number,
): tree.Definition {
  const block = tree.Block([...frame.prologue, ...body], span);
  const routine = tree.Routine(
    frame.symbol,
    inlining,
    parameters,
    frame.locals,
    frame.labels,
    block,
    frame.result?.place ?? null,
    span,
  );
  return frame.inner.size > 0 ? tree.Nest(routine, calleesFirst(frame.inner), span) : routine;
}
