/** What Pascal's declarations tell a debugger. */

import type { Stretch } from "../../../../../languages/data/debug-info.ts";
import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Dialect, NotedStorage } from "../../../shared/debugging/notes.ts";
import type { Context } from "../context.ts";
import type { Declared } from "../symbols/entities.ts";
import type { Routine } from "../symbols/routines.ts";

export const pascalDialect = ({ words }: Context): Dialect => ({
  nameOf: ({ name }) => name,
  reveal: (type) => (type.kind === "instance" ? words.pointerTo(type.of.record) : type),
});

function storageOf(cx: Context, { storage }: Declared): NotedStorage {
  switch (storage.kind) {
    case "global":
    case "thread":
      return { kind: storage.kind, symbol: storage.symbol };
    case "local":
      return storage.depth === cx.frame.depth ? { kind: "local", local: storage.local } : { kind: "unknown" };
    case "part": {
      const root = storageOf(cx, storage.root);
      const steps = storage.path.filter(({ kind }) => kind !== "view" && kind !== "open-string");
      if (steps.length === 0) return root;
      const isTarget = steps.length === 1 && steps[0].kind === "dereference";
      return isTarget && root.kind === "local" && !root.isIndirect
        ? { ...root, isIndirect: true }
        : { kind: "unknown" };
    }
    case "alias":
    case "fixed":
      return { kind: "unknown" };
  }
}

export function noteVariable(cx: Context, name: string, entity: Declared, span: number, scope?: Stretch): void {
  if (!cx.debugNotes || span === 0) return;
  const storage = storageOf(cx, entity);
  const routine = cx.section.isLocal || storage.kind === "local" ? cx.frame.symbol : null;
  cx.debugNotes.addVariable(routine, { name, type: entity.type, storage, span, scope });
}

/** gdb finds `Self`, and a field by its bare name, through a variable `this` that has fields. */
export function noteSelf(cx: Context, self: Declared, span: number): void {
  noteVariable(cx, ["instance", "record"].includes(self.type.kind) ? "this" : "Self", self, span);
}

export function noteRoutine(
  cx: Context,
  { symbol, name, method, signature }: Routine,
  body: readonly syntax.Stmt[],
): void {
  // A constructor's result, and a record's Self, are not what the heading shows.
  const isAsDeclared = !method || (method.role !== "constructor" && method.owner.flavour === "class");
  const shown = method ? `${method.owner.name}.${name}` : name;
  cx.debugNotes?.routines.set(symbol, {
    name: shown,
    signature: isAsDeclared ? signature : undefined,
    end: endOf(body),
  });
}

export function noteMain(cx: Context, { initialization }: syntax.Module): void {
  cx.debugNotes?.routines.set(programSymbols.main, { end: endOf(initialization) });
}

/** For a debugger, `parse` closes a body with an empty statement at its `end`. */
function endOf(body: readonly syntax.Stmt[]): number {
  const last = body.at(-1);
  return last?.kind === "Empty" ? last.span : 0;
}
