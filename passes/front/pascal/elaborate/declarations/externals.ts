/** `external name 'x'`, for a routine that some module of the program gives out with `public name 'x'` or `alias: 'x'`. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { publicNamesIn } from "../../../../../languages/pascal/public-names.ts";
import { isByReference } from "../../../shared/building/frame.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callPlain } from "../conversions/calls.ts";
import { lookUp } from "../names/lookup.ts";
import { assign } from "../operations/assign.ts";
import { variableOf } from "../operations/variables.ts";
import { isNested, type Routine, takesSelf } from "../symbols/routines.ts";
import { defineRoutine } from "./bodies.ts";

/** Notes the names under which a routine with a body can be found. */
export function publish(cx: Context, routine: Routine): void {
  const { directives } = routine;
  const hasCName = directives.has("cdecl") && (directives.has("public") || directives.has("export"));
  for (const name of new Set([...publicNamesIn([...directives]), ...(hasCName ? [routine.name] : [])])) {
    if (cx.publicRoutines.has(name)) fail("duplicate", `another routine has the public name '${name}' already`);
    cx.publicRoutines.set(name, routine);
  }
}

const passedAlike = (a: Signature, b: Signature): boolean =>
  sameType(a.result, b.result) &&
  a.parameters.length === b.parameters.length &&
  a.parameters.every(
    (each, at) => sameType(each.type, b.parameters[at].type) && isByReference(each) === isByReference(b.parameters[at]),
  );

function forwardingCall(cx: Context, routine: Routine, name: string): tree.Stmt {
  const target =
    cx.publicRoutines.get(name) ?? unsupported(`linking to '${name}', which no routine of this program is named,`);
  if ([routine, target].some((each) => takesSelf(each) || isNested(each)))
    unsupported("`external` for a method or a nested routine");
  if (!passedAlike(routine.signature, target.signature))
    unsupported(`an external heading whose types differ from those of ${target.name}`);
  const values = routine.signature.parameters.map((parameter) => {
    const entity = lookUp(cx, parameter.name);
    return entity.kind === "declared" ? { ...variableOf(cx, entity), locked: null } : failAgain();
  });
  const call = callPlain(cx, target, values);
  return cx.frame.result ? assign(cx, cx.frame.result, call) : tree.Evaluate(exprOf(cx, call));
}

/** An external routine passes its arguments on. It waits, since any module may hold the routine that it names. */
export function defineExternal(cx: Context, routine: Routine, node: syntax.Routine): void {
  const { section, frame } = cx;
  const body = (): tree.Stmt[] => [forwardingCall(cx, routine, node.externalName ?? node.name)];
  const define = (): void => defineRoutine(cx, routine, routine.signature, node, syntax.Block([], []), body);
  cx.unlinked.push(() => cx.inSection(section, frame, () => cx.at(node.span, define)));
}
