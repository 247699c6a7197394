/** The standard procedures that are statements. */

import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { asInt64, exprOf, resize, withAlias, writable } from "../../../shared/building/nodes.ts";
import { computed, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { checkSize } from "../../../shared/types/layout.ts";
import { Int64, LongInt } from "../../../shared/types/standard.ts";
import { isOrdinal } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callRuntime, callWith } from "../expressions/calls.ts";
import { convertFor } from "../expressions/convert.ts";
import { constantOf, evaluate } from "../expressions/expression.ts";
import { memberOf } from "../expressions/sets.ts";
import { wholeConstant } from "../expressions/whole-numbers.ts";
import type { StandardProcedure } from "../scope.ts";
import { isWhole, spell } from "../types.ts";
import { standard } from "./functions.ts";

/** What a shell reports for a program that aborts, as gm2's HALT does. */
const haltStatus = 134;

const targetOf = (cx: Context, name: string, node: syntax.Expr): Variable =>
  writable(evaluate(cx, node), `apply ${name} to this`);

const wrongTarget = (name: string, takes: string, { type, span }: Variable): never =>
  fail("type-mismatch", `${name} takes ${takes}, not ${spell(type)}`, span);

const stepping = (cx: Context, name: string, operator: "add" | "sub"): StandardProcedure =>
  standard(name, 1, 2, (args) => {
    const target = targetOf(cx, name, args[0]);
    const { type } = target;
    if (!isOrdinal(type) && type !== cx.words.Pointer) return wrongTarget(name, "an ordinal or an ADDRESS", target);
    const step = args.length > 1 ? evaluate(cx, args[1]) : wholeConstant(1);
    if (!isWhole(step.type))
      fail("type-mismatch", `${name} steps by a whole number, not ${spell(step.type)}`, step.span);
    const isChecked = isOrdinal(type) && type.size < 8 && (cx.options.rangeChecks || cx.options.overflowChecks);
    const working = isWhole(type) && !isChecked ? type : Int64;
    const form = cx.options.overflowChecks && isWhole(type) && type.size === 8 ? tree.Overflowing : tree.Binary;
    return withAlias(cx, target, (place) => {
      const sum = form(operator, resize(cx, place, working), resize(cx, step, working), cx.id(working));
      return tree.Assign(
        isChecked ? tree.Narrow(sum, cx.id(type)) : resize(cx, computed(sum, working), type),
        place.place,
      );
    });
  });

const including = (cx: Context, name: string, present: boolean): StandardProcedure =>
  standard(name, 2, 2, ([set, member]) => {
    const target = targetOf(cx, name, set);
    if (target.type.kind !== "set") return wrongTarget(name, "a set", target);
    return tree.Include(asInt64(cx, memberOf(cx, member, target.type)), target.place, present);
  });

/** NEW(p) is ALLOCATE(p, SIZE(p^)), with whatever ALLOCATE is visible. Tags are checked, but save no room. */
const allocating = (cx: Context, name: string, delegate: string): StandardProcedure =>
  standard(name, 1, Infinity, ([pointer, ...tags]) => {
    const { span } = origin;
    const target = targetOf(cx, name, pointer);
    const type = cx.actual(target.type);
    if (type.kind !== "pointer" || type.target.kind === "void")
      return wrongTarget(name, "a pointer to a known type", target);
    for (const tag of tags) constantOf(cx, tag);
    checkSize(type.target.size, spell(type.target));
    const found = cx.scope.find(delegate)?.entity();
    if (!found)
      fail(
        "unknown-identifier",
        `${name} calls ${delegate}, which is not declared; add FROM Storage IMPORT ${delegate}`,
      );
    const callee = found.kind === "value" ? found.find() : found;
    return tree.Evaluate(exprOf(cx, callWith(cx, delegate, callee, [target, wholeConstant(type.target.size)], span)));
  });

export const standardProcedures = (cx: Context): StandardProcedure[] => [
  stepping(cx, "INC", "add"),
  stepping(cx, "DEC", "sub"),
  including(cx, "INCL", true),
  including(cx, "EXCL", false),
  allocating(cx, "NEW", "ALLOCATE"),
  allocating(cx, "DISPOSE", "DEALLOCATE"),
  standard("HALT", 0, 1, (args) => {
    const status = args.length > 0 ? evaluate(cx, args[0]) : wholeConstant(haltStatus);
    return tree.Evaluate(callRuntime("System.Halt", [exprOf(cx, convertFor(cx, status, LongInt, "an exit status"))]));
  }),
];
