/** A routine's body: its parameters, its result, its own declarations and its statements. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { definitionOf, Frame, isByReference } from "../../../shared/building/frame.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { truth } from "../../../shared/constants/values.ts";
import { Char, openArrayOf } from "../../../shared/types/standard.ts";
import type { Parameter, Signature } from "../../../shared/types/types.ts";
import type { Context, Enclosing, Section } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { declare } from "../names/lookup.ts";
import { checkNames } from "../names/members.ts";
import { noteRoutine, noteSelf, noteVariable } from "../operations/debugging.ts";
import { checkCrossings } from "../operations/jumps.ts";
import { localAt, variableOf } from "../operations/variables.ts";
import { bodyOf } from "../statements/statement.ts";
import type { Method } from "../symbols/classes.ts";
import { type Declared, declared } from "../symbols/entities.ts";
import { helpsByAddress, subjectOf } from "../symbols/helpers.ts";
import { bind, memberScope, newNames, newScope, type Scope } from "../symbols/names.ts";
import { isNested, type Routine } from "../symbols/routines.ts";
import type { SingleDeclaration } from "./declarations.ts";
import { closeSection, declareAll, singlesOf } from "./declarations.ts";
import { withLocalFiles } from "./file-bindings.ts";
import { logged } from "./logged-bodies.ts";
import { asSafecall } from "./safecall.ts";

function declareParameter(cx: Context, parameter: Parameter): tree.Parameter {
  const { name, passing, span } = parameter;
  const type = parameter.type.kind === "handle" ? cx.words.Pointer : parameter.type;
  const byReference = isByReference(parameter);
  const isConst = passing === "const" || passing === "constref";
  const passed = type.kind === "short" && type.open ? openArrayOf(Char) : type;
  const local = cx.addLocal(name, passed, byReference ? cx.words.size : type.size);
  const root = localAt(cx, local, passed, byReference, isConst ? `${name} is a const parameter` : null);
  const path = [{ kind: "open-string", type } as const];
  const entity = passed === type ? root : declared(type, { kind: "part", root, path }, root.locked);
  declare(cx, name, entity, span);
  noteVariable(cx, name, entity, span);
  if (passed.kind === "open") return tree.OpenParameter(local, passing === "value");
  if (!byReference) return tree.ValueParameter(local, isConst);
  return tree.RefParameter(local, passing === "var" || passing === "out" ? passing : "const");
}

/** Self is the first parameter. That of a record, an object or a helped simple type is a pointer to it. */
function selfOf(cx: Context, method: Method): { self: Declared; parameter: tree.Parameter } | null {
  const [owner, { receives }] = [subjectOf(method.owner), method];
  if (receives === "nothing") return null;
  const type = receives === "class" ? owner.reference : owner.type;
  const isIndirect = type.kind === "record" || helpsByAddress(method);
  const passed = isIndirect ? cx.words.Pointer : type;
  const local = cx.addLocal("Self", passed);
  const root = localAt(cx, local, passed, false, null);
  const self = isIndirect ? declared(type, { kind: "part", root, path: [{ kind: "dereference", type }] }) : root;
  return { self, parameter: tree.ValueParameter(local, false) };
}

/** A name of the result that a parameter or local may hide goes to the `outer` scope. Any other is a duplicate of theirs. */
function declareResult(cx: Context, routine: Routine, { resultName, body, span }: syntax.Routine, outer: Scope): void {
  const type = routine.signature.result;
  if (type.kind === "void") return;
  const result = localAt(cx, cx.addLocal("Result", type), type, false, null);
  cx.frame.result = variableOf(cx, result);
  if (routine.method?.role === "constructor") {
    cx.frame.prologue.push(tree.Assign(exprOf(cx, truth(true)), cx.frame.result.place));
    return;
  }
  const shown = resultName ?? (cx.hasModeSwitch("result") ? "Result" : routine.name);
  if (!cx.scope.names.entities.has(shown.toLowerCase())) noteVariable(cx, shown, result, span);
  const give = (name: string, entity: Declared, mayBeHidden: boolean): void => {
    if (mayBeHidden || !body || cx.inRuntime) bind(outer.names, name, entity);
    else if (!cx.scope.names.entities.has(name.toLowerCase())) bind(cx.scope.names, name, entity);
    else {
      const message = `${name} names the result of ${routine.name}, so a parameter cannot have that name; rename it`;
      cx.report("duplicate", message, (body.declarations[0] ?? body).span);
    }
  };
  if (resultName !== null) give(resultName, result, false);
  give(routine.name, { ...result, resultOf: routine }, cx.hasModeSwitch("duplicatelocals"));
  if (cx.hasModeSwitch("result") && resultName?.toLowerCase() !== "result") give("Result", result, false);
}

const identifiersIn = (node: SingleDeclaration): readonly { name: string; span: number }[] =>
  "names" in node ? node.names : "name" in node ? [node] : [];

/** `signature` has the names that the body's own heading gives the parameters. */
export function defineRoutine(
  cx: Context,
  routine: Routine,
  signature: Signature,
  node: syntax.Routine,
  block: syntax.Block,
  statements = (): tree.Stmt[] => withLocalFiles(cx, bodyOf(cx, block.body)),
): void {
  const { symbol, directives, method } = routine;
  const parent = isNested(routine) ? cx.frame : null;
  const frame = new Frame(symbol, parent);
  if (directives.has("noreturn")) {
    cx.setting.remarks?.noReturn.add(symbol);
    if (parent) cx.unskippable++;
  }
  const implicit = newNames();
  const received = method && cx.inSection(cx.section, frame, () => selfOf(cx, method));
  if (received) bind(implicit, "Self", received.self);
  const own: Enclosing | undefined = method && {
    routine,
    parameters: signature.parameters,
    self: { of: method.owner, self: received?.self ?? null, how: "own" },
  };
  const resultScope = newScope(own ? memberScope(cx.scope, own.self) : cx.scope, implicit);
  const section: Section = {
    module: cx.section.module,
    owner: symbol,
    isLocal: true,
    scope: newScope(resultScope),
    awaited: new Set(),
    within: cx.section.within,
    method: own ?? cx.section.method,
    routine,
  };
  const elaborate = (): tree.Definition => {
    noteRoutine(cx, routine, block.body);
    if (received) noteSelf(cx, received.self, node.span);
    const self = received ? [received.parameter] : [];
    const parameters = [
      ...self,
      ...signature.parameters.map((parameter) => cx.at(parameter.span, () => declareParameter(cx, parameter))),
    ];
    declareResult(cx, routine, node, resultScope);
    declareAll(cx, block.declarations);
    if (method) checkNames(cx, method.owner, block.declarations.flatMap(singlesOf).flatMap(identifiersIn));
    if (method?.role === "constructor" && received && method.owner.flavour === "class") cx.constructors.add(symbol);
    const body = directives.has("safecall") ? asSafecall(cx, statements(), received?.self) : statements();
    checkCrossings(cx, signature.parameters);
    closeSection(cx);
    const inlining = directives.has("noinline") ? "forbidden" : directives.has("inline") ? "requested" : "allowed";
    return definitionOf(frame, inlining, parameters, body, node.span);
  };
  const placeholder = (): tree.Definition => definitionOf(frame, "allowed", [], [], node.span);
  cx.addRoutine(
    frame,
    logged(cx, block, frame, () => cx.inSection(section, frame, elaborate), placeholder),
  );
}

/** An abstract method has a body that reports the error. It waits until the types of its parameters are complete. */
export function defineAbstract(cx: Context, routine: Routine, node: syntax.Routine): void {
  const { section, frame } = cx;
  const report = (): tree.Stmt[] => [performSystem(cx, "AbstractError", [])];
  const define = (): void => defineRoutine(cx, routine, routine.signature, node, syntax.Block([], []), report);
  cx.unresolved.push(() => cx.inSection(section, frame, () => cx.at(node.span, define)));
}
