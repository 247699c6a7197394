/** `raise` and `try`. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { block, exprOf } from "../../../shared/building/nodes.ts";
import { fail } from "../../../shared/errors.ts";
import { type Context, lastSpanOf } from "../context.ts";
import { callSystem } from "../conversions/calls.ts";
import { classReference } from "../conversions/receivers.ts";
import { evaluate } from "../expressions/expression.ts";
import { typeNamed } from "../names/type-names.ts";
import { noteVariable } from "../operations/debugging.ts";
import { withLanding } from "../operations/jumps.ts";
import { localAt, variableOf } from "../operations/variables.ts";
import { bind, newScope } from "../symbols/names.ts";
import { statementOf, statementsOf } from "./statement.ts";

/** Builds a part of a `try`, which no goto may enter or leave. */
export function guarded(cx: Context, isHandler: boolean, work: () => tree.Stmt): tree.Stmt {
  const outer = cx.guard;
  const guard = { isHandler };
  cx.guard = guard;
  cx.landings.withTry.add(cx.frame);
  try {
    return block(withLanding(cx, guard, [work()]));
  } finally {
    cx.guard = outer;
  }
}

export function raise(cx: Context, { exception, at }: syntax.Raise): tree.Stmt {
  if (!exception) {
    if (!cx.guard?.isHandler)
      fail("not-in-handler", "raise alone must be directly in an except part; give it an exception");
    return tree.Raise(null);
  }
  const value = evaluate(cx, exception);
  if (value.type.kind !== "instance") {
    const advice = "write raise Exception.Create(...)";
    return fail("type-mismatch", `raise needs an instance, not ${value.type.name}; ${advice}`, value.span);
  }
  const place = at.map((pointer) => evaluate(cx, pointer));
  return tree.Raise(exprOf(cx, place.length > 0 ? callSystem(cx, "RaisedAt", [value, ...place]) : value));
}

function handlerOf(cx: Context, { variable, type: written, body, span }: syntax.Handler): tree.Handler {
  const type = typeNamed(cx, written);
  if (type.kind !== "instance") return fail("type-mismatch", `a handler needs a class, not ${type.name}`);
  const catching = exprOf(cx, classReference(cx, type.of));
  const handling = (): tree.Stmt => guarded(cx, true, () => statementOf(cx, body));
  if (!variable) return tree.Handler(catching, null, handling(), span);
  const scope = newScope(cx.scope);
  const exception = localAt(cx, cx.addLocal(variable.name, type), type, false, null);
  bind(scope.names, variable.name, exception);
  noteVariable(cx, variable.name, exception, variable.span, [written.span + 1, lastSpanOf(body)]);
  const { place } = variableOf(cx, exception);
  return tree.Handler(catching, place, cx.inScope(scope, handling), span);
}

export function tryStatement(cx: Context, node: syntax.TryExcept | syntax.TryFinally): tree.Stmt {
  const { span } = node;
  const part = (body: readonly syntax.Stmt[]): tree.Stmt =>
    guarded(cx, false, () => tree.Block(statementsOf(cx, body), span));
  const body = part(node.body);
  if (node.kind === "TryFinally") return tree.TryFinally(body, part(node.cleanup), span);
  const handlers = node.handlers.flatMap(
    (handler) => cx.attempt(() => cx.at(handler.type.span, () => handlerOf(cx, handler))) ?? [],
  );
  const { otherwise } = node;
  if (otherwise)
    handlers.push(
      tree.Handler(
        null,
        null,
        guarded(cx, true, () => statementOf(cx, otherwise)),
        otherwise.span,
      ),
    );
  return tree.TryExcept(body, handlers, span);
}
