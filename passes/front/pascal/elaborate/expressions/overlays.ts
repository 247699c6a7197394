/** The target of `absolute`, as a path from a variable. */

import { match, P } from "ts-pattern";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { isConstant } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lookUp } from "../names/lookup.ts";
import { fieldNamed, memberNamed } from "../names/members.ts";
import { classOf } from "../symbols/classes.ts";
import type { Declared, Entity, Selector, Storage } from "../symbols/entities.ts";
import { evaluate, meaningOf, uncalled } from "./expression.ts";

interface Part {
  readonly root: Declared;
  readonly path: readonly Selector[];
}

const refuse = (): never =>
  fail(
    "not-constant",
    "`absolute` takes a variable, or a part that lies within one at a fixed place; use a pointer instead",
  );

const extended = ({ root, path }: Part, ...more: Selector[]): Part => ({ root, path: [...path, ...more] });

const whole = (entity: Entity): Part => (entity.kind === "declared" ? { root: entity, path: [] } : refuse());

function partNamed(cx: Context, name: string): Part {
  const found = lookUp(cx, name);
  if (found.kind !== "member") return whole(found);
  return found.entity.kind === "field" && found.opened.self?.type.kind === "record"
    ? { root: found.opened.self, path: [found.entity] }
    : refuse();
}

function selectedPart(cx: Context, node: syntax.Select): Part {
  const qualifier = meaningOf(cx, node.base);
  if (qualifier.kind === "unit") return whole(lookUp(cx, node.name, qualifier.scope));
  const named = qualifier.kind === "type" && classOf(qualifier.type);
  if (named) return whole(memberNamed(cx, named, node.name));
  const [base, { type }] = [partOf(cx, node.base), evaluate(cx, node.base)];
  const of = classOf(type);
  const member = of && memberNamed(cx, of, node.name);
  if (member?.kind === "field" && type.kind !== "record") refuse();
  if (member) return member.kind === "field" ? extended(base, member) : whole(member);
  const field = fieldNamed(type, node.name);
  return field ? extended(base, { kind: "record-field", field }) : refuse();
}

function indexedPart(cx: Context, node: syntax.Index): Part {
  const indices = node.indices.map((index) => evaluate(cx, index));
  const { kind } = evaluate(cx, node.base).type;
  if (!indices.every(isConstant) || (kind !== "array" && kind !== "open" && kind !== "short")) refuse();
  return extended(partOf(cx, node.base), ...indices.map((index): Selector => ({ kind: "element", index })));
}

/** The way to a variable as data, since a nested routine or another unit reaches it by other nodes. */
function partOf(cx: Context, node: syntax.Expr): Part {
  const viewed = (inner: syntax.Expr): Part =>
    extended(partOf(cx, inner), { kind: "view", type: uncalled(cx, node).type });
  return match(node)
    .with({ kind: "Name" }, ({ name }) => partNamed(cx, name))
    .with({ kind: "Select" }, (select) => selectedPart(cx, select))
    .with({ kind: "Index" }, (index) => indexedPart(cx, index))
    .with({ kind: "Parenthesized" }, ({ value }) => partOf(cx, value))

    .with({ kind: "Call", args: [P._] }, ({ callee, args }) =>
      meaningOf(cx, callee, true).kind === "type" ? viewed(args[0]) : refuse(),
    )
    .otherwise(refuse);
}

/** The storage that an expression names, seen as another type. */
export function overlaidPart(cx: Context, node: syntax.Expr, type: Type): Storage {
  const base = meaningOf(cx, node);
  if (base.kind === "ordinal" && base.type.kind === "integer") return { kind: "fixed", address: base.value };
  if (base.kind !== "variable" || base.place.kind === "Materialized")
    fail("not-a-variable", "`absolute` must name a variable");
  return { kind: "part", ...extended(partOf(cx, node), { kind: "view", type }) };
}
