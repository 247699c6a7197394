/** `with`: the members of a record or instance become bare names. Which one it is, is decided once. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, materialize } from "../../../shared/building/nodes.ts";
import { computed } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { RecordType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { compoundReceiver } from "../conversions/receivers.ts";
import { evaluate } from "../expressions/expression.ts";
import { lockedByProperty } from "../operations/properties.ts";
import { isVariant } from "../rules/variants.ts";
import { type Declared, declared, type Storage } from "../symbols/entities.ts";
import { bind, memberScope, newScope, type Scope } from "../symbols/names.ts";
import { statementOf } from "./statement.ts";

function fieldScope(cx: Context, { fields }: RecordType, root: Declared): Scope {
  const scope = newScope(cx.scope);
  for (const field of fields.values()) {
    const storage: Storage = { kind: "part", root, path: [{ kind: "record-field", field }] };
    bind(scope.names, field.name, declared(field.type, storage, root.locked));
  }
  return scope;
}

export function withStatement(cx: Context, [node, ...rest]: readonly syntax.Expr[], body: syntax.Stmt): tree.Stmt {
  const value = evaluate(cx, node);
  const { type } = value;
  if (isVariant(type)) fail("type-mismatch", "with needs a record or an instance, not a Variant", node.span);
  const of = compoundReceiver(cx, value)?.of;
  const { place, locked } = cx.at(node.span, () =>
    materialize(cx, type.kind === "record" || !of ? value : computed(exprOf(cx, value), type)),
  );
  const local = cx.addLocal("with", cx.words.Pointer);
  const isFree = place.kind === "Materialized" || locked === lockedByProperty;
  const subject = declared(type, { kind: "alias", local, type: place.type }, isFree ? null : locked);
  const scope = of
    ? memberScope(cx.scope, { of, self: subject, how: "named" })
    : type.kind === "record"
      ? fieldScope(cx, type, subject)
      : fail("type-mismatch", `with needs a record or an instance, not ${type.name}`, node.span);
  const inner = cx.inScope(scope, () => (rest.length > 0 ? withStatement(cx, rest, body) : statementOf(cx, body)));
  return tree.With(local, place, inner, node.span);
}
