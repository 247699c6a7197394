/** A routine's body: its parameters, its result, its own declarations and its statements. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { Frame, isByReference, type Routine } from "../../../shared/building/frame.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { truth } from "../../../shared/constants/values.ts";
import type { Parameter, Signature } from "../../../shared/types/types.ts";
import type { Context, Section } from "../context.ts";
import { performSystem } from "../expressions/calls.ts";
import { declareSelf, enclosing } from "../expressions/inherited.ts";
import { declare } from "../names/lookup.ts";
import { checkNames, scopeOf } from "../names/members.ts";
import { statementsOf } from "../statements/statement.ts";
import { Names, Scope } from "../symbols/entities.ts";
import { closeSection, declareAll } from "./declarations.ts";
import { localAt } from "./variables.ts";

function declareParameter(cx: Context, parameter: Parameter): tree.Parameter {
  const { name, passing, span } = parameter;
  origin.span = span;
  const type = parameter.type.kind === "handle" ? cx.words.Pointer : parameter.type;
  const byReference = isByReference(parameter);
  const isConst = passing === "const" || passing === "constref";
  const local = cx.addLocal(name, type, byReference ? cx.words.size : type.size);
  declare(cx, name, localAt(cx, local, type, byReference, isConst ? `${name} is a const parameter` : null), span);
  if (type.kind === "open") return tree.OpenParameter(local, passing === "value");
  if (!byReference) return tree.ValueParameter(local, isConst);
  return tree.RefParameter(local, passing === "var" || passing === "out" ? passing : "const");
}

/** The result's names are in a scope of their own, so that a parameter or local may hide them. */
function declareResult(cx: Context, routine: Routine, resultName: string | null, { names }: Scope): void {
  const type = routine.signature.result;
  if (type.kind === "void") return;
  const result = localAt(cx, cx.addLocal("Result", type), type, false, null);
  cx.frame.result = result.find(cx);
  if (routine.method?.role === "constructor") {
    cx.frame.prologue.push(tree.Assign(exprOf(cx, truth(true)), cx.frame.result.place));
    return;
  }
  if (resultName !== null) names.set(resultName, result);
  names.set(routine.name, { ...result, resultOf: routine });
  if (!cx.hasModeSwitch("result")) return;
  if (cx.hasModeSwitch("duplicatelocals")) names.set("Result", result);
  else declare(cx, "Result", result, origin.span);
}

/** The definition of the routine whose frame this is. */
export function definitionOf(
  frame: Frame,
  inlining: tree.Inlining,
  parameters: readonly tree.Parameter[],
  body: readonly tree.Stmt[],
  span: number,
): tree.Definition {
  const block = tree.Block([...frame.prologue, ...body], span);
  const routine = tree.Routine(
    frame.symbol,
    inlining,
    parameters,
    frame.locals,
    frame.labels,
    block,
    frame.result?.place ?? null,
    span,
  );
  return frame.inner.length > 0 ? tree.Nest(routine, frame.inner, span) : routine;
}

const localNamesIn = (node: syntax.Declaration): readonly { name: string; span: number }[] =>
  node.kind === "Variables" ? node.names : node.kind === "Constant" || node.kind === "TypedConstant" ? [node] : [];

/** `signature` has the names that the body's own heading gives the parameters. */
export function defineRoutine(
  cx: Context,
  routine: Routine,
  signature: Signature,
  { resultName, span }: syntax.Routine,
  block: syntax.Block,
): void {
  const { symbol, parent, directives, method } = routine;
  const frame = new Frame(symbol, parent);
  const implicit = new Names();
  const own = method && enclosing(cx, routine, method, signature.parameters, implicit);
  const resultScope = new Scope(own ? scopeOf(cx, cx.scope, method.owner, own.receiver) : cx.scope, implicit);
  const section: Section = {
    module: cx.section.module,
    owner: symbol,
    isLocal: true,
    scope: new Scope(resultScope),
    awaited: new Set(),
    within: cx.section.within,
    method: own ?? cx.section.method,
  };
  const definition = cx.inSection(section, frame, () => {
    const self = method ? declareSelf(cx, method, implicit) : [];
    const parameters = [...self, ...signature.parameters.map((parameter) => declareParameter(cx, parameter))];
    origin.span = span;
    declareResult(cx, routine, resultName, resultScope);
    declareAll(cx, block.declarations);
    if (method) checkNames(cx, method.owner, block.declarations.flatMap(localNamesIn));
    const body = directives.has("abstract") ? [performSystem(cx, "AbstractError", [])] : statementsOf(cx, block.body);
    closeSection(cx);
    const inlining = directives.has("noinline") ? "forbidden" : directives.has("inline") ? "requested" : "allowed";
    return definitionOf(frame, inlining, parameters, body, span);
  });
  if (parent) parent.inner.push(definition);
  else cx.addRoutine(frame, definition);
}

/** An abstract method has a body that reports the error. It waits until the types of its parameters are complete. */
export function defineAbstract(cx: Context, routine: Routine, node: syntax.Routine): void {
  const { section, frame } = cx;
  const define = (): void => defineRoutine(cx, routine, routine.signature, node, syntax.Block([], []));
  if (section.module.defines) cx.unresolved.push(() => cx.inSection(section, frame, define));
}
