/** Which of a routine's locals the routines inside it use, and where those lie in its frame. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { alignUp } from "../../../languages/facts/numbers.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import { forEachNode } from "../../../languages/generated/AnyTree.ts";
import type { Definition, Routine } from "../../../languages/generated/ExceptionFree.ts";
import type { LocalId, Quantity } from "../../../languages/kit/ids.ts";

export interface Captured {
  readonly name: string;
  readonly offset: Quantity;
  /** The frame holds the address of the caller's variable, not the variable. */
  readonly byReference: boolean;
}

/** The first word of a frame is the address of the parent's frame. */
export interface Frame {
  readonly size: Quantity;
  readonly captured: ReadonlyMap<LocalId, Captured>;
}

function collect(inner: Definition, depth: number, used: Set<LocalId>): void {
  if (inner.kind === "Nest") {
    collect(inner.routine, depth, used);
    for (const deeper of inner.inner) collect(deeper, depth + 1, used);
    return;
  }
  forEachNode(inner, (node) => {
    if (node.kind === "Outer" && node.up === depth) used.add(node.local);
  });
}

export function frameOf(types: Types, routine: Routine, inner: readonly Definition[]): Frame {
  const used = new Set<LocalId>();
  for (const definition of inner) collect(definition, 1, used);
  const captured = new Map<LocalId, Captured>();
  let size = types[builtin.Pointer].size;
  for (const local of used) {
    const { name, type } = routine.locals[local];
    const byReference = routine.parameters.some(
      (parameter) => parameter.local === local && parameter.kind === "RefParameter",
    );
    const stored = types[byReference ? builtin.Pointer : type];
    const offset = alignUp(size, stored.align);
    captured.set(local, { name, offset, byReference });
    size = offset + stored.size;
  }
  return { size, captured };
}
