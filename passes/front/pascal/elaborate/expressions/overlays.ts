/** The target of `absolute`, as a path from a variable. */

import { match, P } from "ts-pattern";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { isConstant } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lookUp } from "../names/lookup.ts";
import { fieldNamed, memberNamed } from "../names/members.ts";
import { throughPointer } from "../operations/places.ts";
import { classOf } from "../symbols/classes.ts";
import type { Declared, Entity, Selector, Storage } from "../symbols/entities.ts";
import { evaluate, meaningOf, uncalled } from "./expression.ts";

interface Part {
  readonly root: Declared;
  readonly path: readonly Selector[];
}

const refuse = (): never =>
  fail("not-constant", "`absolute` takes a variable, or a part of one with constant indices; use a pointer instead");

const extended = ({ root, path }: Part, ...more: Selector[]): Part => ({ root, path: [...path, ...more] });

const whole = (entity: Entity): Part => (entity.kind === "declared" ? { root: entity, path: [] } : refuse());

function partNamed(cx: Context, name: string): Part {
  const found = lookUp(cx, name);
  if (found.kind !== "member") return whole(found);
  return found.entity.kind === "field" && found.opened.self
    ? { root: found.opened.self, path: [found.entity] }
    : refuse();
}

/** The part that is selected from or indexed, and its type, past the caret that mode delphi may leave out. */
function baseOf(cx: Context, node: syntax.Expr, target: "record" | "array"): [Part, Type] {
  const [part, value] = [partOf(cx, node), evaluate(cx, node)];
  const { type } = throughPointer(cx, value, target);
  return [type === value.type ? part : extended(part, { kind: "dereference", type }), type];
}

function selectedPart(cx: Context, node: syntax.Select): Part {
  const qualifier = meaningOf(cx, node.base);
  if (qualifier.kind === "unit") return whole(lookUp(cx, node.name, qualifier.scope));
  const named = qualifier.kind === "type" && classOf(qualifier.type);
  if (named) return whole(memberNamed(cx, named, node.name));
  const [base, type] = baseOf(cx, node.base, "record");
  const of = classOf(type);
  const member = of && memberNamed(cx, of, node.name);
  if (member) return member.kind === "field" ? extended(base, member) : whole(member);
  const field = fieldNamed(type, node.name);
  return field ? extended(base, { kind: "record-field", field }) : refuse();
}

function indexedPart(cx: Context, node: syntax.Index): Part {
  const indices = node.indices.map((index) => evaluate(cx, index));
  if (!indices.every(isConstant)) refuse();
  return extended(baseOf(cx, node.base, "array")[0], ...indices.map((index): Selector => ({ kind: "element", index })));
}

/** The way to a variable as data, since a nested routine or another unit reaches it by other nodes. */
function partOf(cx: Context, node: syntax.Expr): Part {
  const through = (inner: syntax.Expr, kind: "dereference" | "view"): Part =>
    extended(partOf(cx, inner), { kind, type: uncalled(cx, node).type });
  return match(node)
    .with({ kind: "Name" }, ({ name }) => partNamed(cx, name))
    .with({ kind: "Select" }, (select) => selectedPart(cx, select))
    .with({ kind: "Index" }, (index) => indexedPart(cx, index))
    .with({ kind: "Parenthesized" }, ({ value }) => partOf(cx, value))
    .with({ kind: "Deref" }, ({ pointer }) => through(pointer, "dereference"))
    .with({ kind: "Call", args: [P._] }, ({ callee, args }) =>
      meaningOf(cx, callee, true).kind === "type" ? through(args[0], "view") : refuse(),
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
