/** Callees that get their arguments as they were written: the intrinsics, and a few that are syntax in all but name. */

import { match } from "ts-pattern";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { isIsoMode } from "../../../../../languages/pascal/modes.ts";
import { exprOf, writable } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { checkSize } from "../../../shared/types/layout.ts";
import { isArray, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { type ArgumentMode, type Formatted, type Intrinsic, type Subject, wrongType } from "../intrinsics/intrinsic.ts";
import { intrinsics } from "../intrinsics/intrinsics.ts";
import { itemKinds } from "../intrinsics/item-kinds.ts";
import { findName } from "../names/lookup.ts";
import { fieldNamed } from "../names/members.ts";
import { countProblem } from "../overloads/choose.ts";
import { addressOf } from "./designators.ts";
import { asValue, evaluate, meaningOf, uncalled } from "./expression.ts";
import { disposeObject, newObject } from "./heap-objects.ts";
import { isoDispose, isoNew } from "./variant-tags.ts";

export interface SpecialForm {
  readonly kind: "intrinsic";
  readonly name: string;
  /** The least and greatest number of arguments. */
  readonly arity: readonly [number, number];
  run(cx: Context, args: readonly syntax.Expr[]): Value | tree.Stmt;
}

export function specialForm(name: string, least: number, most: number, run: SpecialForm["run"]): SpecialForm {
  return { kind: "intrinsic", name, arity: [least, most], run };
}

export function callSpecialForm(
  cx: Context,
  { name, arity, run }: SpecialForm,
  args: readonly syntax.Expr[],
): Value | tree.Stmt {
  if (args.length < arity[0] || args.length > arity[1])
    fail("wrong-arguments", countProblem(name, ...arity, args.length));
  return cx.withFlag("inOperand", () => run(cx, args));
}

function argumentOf(cx: Context, node: syntax.Expr, mode: ArgumentMode): Value {
  if (mode === "variable") return cx.withFlag("inOperand", () => uncalled(cx, node), false);
  return evaluate(cx, node, mode === "result" && cx.frame.result?.type.kind === "routine");
}

function formattedOf(cx: Context, node: syntax.Expr, mode: ArgumentMode): Formatted {
  const { span } = node;
  if (node.kind !== "Formatted" || mode !== "value")
    return { value: argumentOf(cx, node, mode), width: null, decimals: null, span };
  const value = evaluate(cx, node.value);
  return { value, width: evaluate(cx, node.width), decimals: node.decimals && evaluate(cx, node.decimals), span };
}

function subjectOf(cx: Context, node: syntax.Expr): Subject {
  const meaning = meaningOf(cx, node);
  return meaning.kind === "type" ? meaning : asValue(cx, meaning, node.span, meaning.kind === "variable");
}

/** A cdecl routine is given no bounds with an open array, since C has none. */
function measurable(cx: Context, name: string, subject: Subject): Subject {
  const isOwnOpenArray = subject.kind === "variable" && subject.type.kind === "open" && subject.place.kind !== "Outer";
  if (isOwnOpenArray && name !== "Low" && cx.section.routine?.directives.has("cdecl") && !cx.inRuntime) {
    fail("wrong-arguments", `a cdecl routine cannot take ${name} of an open array; pass the count as well`);
  }
  return subject;
}

function callIntrinsic(cx: Context, callee: Intrinsic, args: readonly syntax.Expr[]): Value | tree.Stmt {
  const each = <T>(
    modes: readonly ArgumentMode[],
    read: (cx: Context, node: syntax.Expr, mode: ArgumentMode) => T,
  ): T[] => args.map((node, at) => read(cx, node, modes[Math.min(at, modes.length - 1)]));
  switch (callee.takes) {
    case "values":
      return callee.run(cx, each(callee.modes, argumentOf));
    case "formatted":
      return callee.run(cx, each(callee.modes, formattedOf));
    case "subject":
      return callee.run(cx, subjectOf(cx, args[0]));
    case "measured":
      return callee.run(cx, partOfType(cx, args[0]) ?? measurable(cx, callee.name, subjectOf(cx, args[0])));
  }
}

function pointeeOf(name: string, subject: { type: Type; span?: number }): Type {
  const { type } = subject;
  return type.kind === "pointer" && type.target.kind !== "void"
    ? type.target
    : wrongType(name, "a typed pointer", subject);
}

/** What follows the pointer: in ISO's modes the tags of variants, and in others at most one method. */
function methodIn(cx: Context, name: string, rest: readonly syntax.Expr[]): syntax.Expr | undefined {
  if (isIsoMode(cx.switches.mode)) return undefined;
  return rest.length > 1 ? fail("wrong-arguments", countProblem(name, 1, 2, rest.length + 1)) : rest[0];
}

function allocate(cx: Context, [node, ...rest]: readonly syntax.Expr[]): Value | tree.Stmt {
  const initializer = methodIn(cx, "New", rest);
  const subject = cx.withFlag("inOperand", () => subjectOf(cx, node), false);
  const { type } = subject;
  // Modes tp and delphi allocate no bytes for an untyped pointer.
  const pointee = type.kind === "pointer" && cx.classicRoutines ? type.target : pointeeOf("New", subject);
  checkSize(pointee.size, pointee.name);
  const made = initializer
    ? newObject(cx, pointee, type, initializer)
    : computed(tree.New(cx.id(pointee), cx.id(type)), type);
  if (subject.kind === "type") return made;
  const { place } = writable(subject, "pass this to New");
  return isIsoMode(cx.switches.mode) ? isoNew(cx, made, place, rest) : tree.Assign(exprOf(cx, made), place);
}

function dispose(cx: Context, [node, ...rest]: readonly syntax.Expr[]): tree.Stmt {
  const destructor = methodIn(cx, "Dispose", rest);
  const pointer = evaluate(cx, node);
  if (destructor) return disposeObject(cx, pointer, destructor);
  const pointee = pointer.type.kind === "pointer" && cx.isBorland ? pointer.type.target : pointeeOf("Dispose", pointer);
  if (isIsoMode(cx.switches.mode)) return isoDispose(cx, pointer, pointee, rest);
  return tree.Dispose(exprOf(cx, pointer), cx.id(pointee));
}

/** Those that every program may name. */
export const specialForms: ReadonlyMap<string, SpecialForm> = new Map(
  [
    specialForm("Addr", 1, 1, (cx, [operand]) => addressOf(cx, operand)),
    ...[...intrinsics, ...itemKinds].map((each) =>
      specialForm(each.name, ...each.arity, (cx, args) => callIntrinsic(cx, each, args)),
    ),
    specialForm("New", 1, Infinity, allocate),
    specialForm("Dispose", 1, Infinity, dispose),
  ].map((form) => [form.name, form]),
);

export function specialFormNamed(name: string): SpecialForm {
  const form = specialForms.get(name);
  if (!form) throw new Error(`there is no intrinsic ${name}`);
  return form;
}

/** `TPoint.X`, `PPoint^` and `TRow[0]` have a type to measure, though no value. */
function partOfType(cx: Context, node: syntax.Expr): Subject | null {
  if (node.kind !== "Select" && node.kind !== "Deref" && node.kind !== "Index") return null;
  const base = node.kind === "Deref" ? node.pointer : node.base;
  const owner = base.kind === "Name" ? findName(cx, base.name) : partOfType(cx, base);
  if (owner?.kind !== "type") return null;
  const whole = owner.type;
  const elementOf = (array: Type | undefined): Type | undefined =>
    array && isArray(array) ? array.element : undefined;
  const field = node.kind === "Select" ? fieldNamed(whole, node.name) : undefined;
  const type = match(node)
    .with({ kind: "Select" }, () => field?.type)
    .with({ kind: "Deref" }, () => (whole.kind === "pointer" ? whole.target : undefined))
    .with({ kind: "Index" }, ({ indices }) => indices.reduce(elementOf, whole))
    .exhaustive();
  return type ? { kind: "type", type, bits: field?.bits } : null;
}
