/** ISO's `New(p, tag, ...)` and `Dispose(p, tag, ...)`. As in fpc, a record always gets its full size. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, temporary } from "../../../shared/building/nodes.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Field, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { assign } from "../operations/assign.ts";
import { clearFiles, mayHoldTemporaryFile, releaseFiles } from "../operations/iso-files.ts";
import { dereference, fieldOf } from "../operations/places.ts";
import { constantOf } from "./compile-time.ts";

/** The tag fields that the constants give values to, from the outermost variant part inwards. */
function tagsOf(cx: Context, record: Type, nodes: readonly syntax.Expr[]): { field: Field; value: Value }[] {
  let part = record.kind === "record" ? record.variants : undefined;
  return nodes.flatMap((node) => {
    const value = constantOf(cx, node);
    if (!part) return fail("wrong-arguments", `${record.name} has no variant part for this tag; remove it`, node.span);
    const arm = value.kind === "ordinal" && part.arms.find(({ labels }) => labels.includes(value.value));
    if (!arm) return fail("out-of-range", `no variant of ${record.name} has this tag here`, node.span);
    const field = record.kind === "record" && part.tag !== null && record.fields.get(part.tag);
    part = arm.inner;
    return field ? { field, value } : [];
  });
}

export function isoNew(cx: Context, made: Value, target: tree.Place, nodes: readonly syntax.Expr[]): tree.Stmt {
  const pointee = dereference(cx, made).type;
  const [tags, hasFiles] = [tagsOf(cx, pointee, nodes), mayHoldTemporaryFile(cx, pointee)];
  if (tags.length === 0 && !hasFiles) return tree.Assign(exprOf(cx, made), target);
  const pointer = temporary(cx, "new", made.type);
  const record = dereference(cx, pointer);
  return tree.Block([
    assign(cx, pointer, made),
    ...(hasFiles ? [clearFiles(cx, record)] : []),
    ...tags.map(({ field, value }) => assign(cx, fieldOf(cx, record, field), value)),
    tree.Assign(exprOf(cx, pointer), target),
  ]);
}

export function isoDispose(cx: Context, given: Value, pointee: Type, nodes: readonly syntax.Expr[]): tree.Stmt {
  tagsOf(cx, pointee, nodes);
  const free = (pointer: Value): tree.Stmt => tree.Dispose(exprOf(cx, pointer), cx.id(pointee));
  if (!mayHoldTemporaryFile(cx, pointee)) return free(given);
  const pointer = temporary(cx, "disposed", given.type);
  return tree.Block([assign(cx, pointer, given), releaseFiles(cx, dereference(cx, pointer)), free(pointer)]);
}
