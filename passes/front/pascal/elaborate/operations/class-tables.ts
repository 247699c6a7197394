/** What a class's or object's table says of it. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { classWords } from "../../../../../languages/facts/classes.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { classReference, tablePlace } from "../conversions/receivers.ts";
import { classOf } from "../symbols/classes.ts";
import type { TypeName } from "../symbols/entities.ts";

/** The table of a type, or the one that an instance points to; null if it has none. */
export function tableOf(cx: Context, subject: TypeName | Value): tree.Expr | null {
  const of = classOf(subject.type);
  if (!of || of.tableOffset === null) return null;
  if (subject.kind !== "type" && subject.type.kind === "classref") return exprOf(cx, subject);
  return subject.kind === "type"
    ? exprOf(cx, classReference(cx, of))
    : tree.Load(tablePlace(cx, subject, of), builtin.Pointer);
}

export function wordOfTable(cx: Context, table: tree.Expr, name: keyof typeof classWords, type: Type): Value {
  const id = cx.id(type);
  return computed(
    tree.Load(tree.Field(tree.Deref(table, builtin.Void), name, classWords[name] * cx.words.size, id), id),
    type,
  );
}
