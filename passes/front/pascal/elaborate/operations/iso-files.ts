/** ISO's files: their buffer variables, and the lifetimes of those that have no name. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { isIsoMode } from "../../../../../languages/pascal/modes.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { computed, integer, type Value, type Variable, variable } from "../../../shared/constants/values.ts";
import { Char, hasBuffer } from "../../../shared/types/standard.ts";
import { holdsFile, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { callIso, performIso } from "../conversions/iso-calls.ts";

/** `f^`, if the file has that. */
export function bufferOf(cx: Context, file: Value): Variable | null {
  const { type } = file;
  if (type.kind !== "file" || !cx.hasModeSwitch("isoio")) return null;
  const at = (routine: string, element: Type): Variable =>
    variable(tree.Deref(exprOf(cx, callIso(cx, routine, [file])), cx.id(element)), element, null);
  if (type.of === "text") return at("TextBuffer", Char);
  return hasBuffer(type) ? at("ItemBuffer", type.element) : null;
}

/** Reset or Rewrite of a typed file with a buffer, which may be given a name too. Null for any other. */
export function openItems(cx: Context, routine: string, [file, name, ...rest]: readonly Value[]): Value | null {
  if (file?.type.kind !== "file" || !hasBuffer(file.type) || rest.length > 0) return null;
  const opened = callIso(cx, `${routine}Items`, [file, integer(file.type.element.size)]);
  if (!name) return opened;
  return computed(
    tree.Sequence(performSystem(cx, "Assign", [file, name]), exprOf(cx, opened), builtin.Void),
    opened.type,
  );
}

/** Whether a variable of this type must start as zeros, and be released when it ends. */
export const mayHoldTemporaryFile = (cx: Context, type: Type): boolean =>
  isIsoMode(cx.switches.mode) && holdsFile(type);

export const clearFiles = (cx: Context, holder: Variable): tree.Stmt =>
  performSystem(cx, "FillChar", [holder, integer(holder.type.size), integer(0)]);

export function releaseFiles(cx: Context, holder: Variable): tree.Stmt {
  const address = computed(tree.AddressOf(holder.place, builtin.Pointer), cx.words.Pointer);
  return performIso(cx, "ReleaseFiles", [address, integer(holder.type.size)]);
}
