/** How a routine's heading must agree with those before it: its own first one, and its overloads'. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { textOf } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature, sameType } from "../../../shared/types/equality.ts";
import type { Parameter, Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { conventionIn, conventionOf, sameConvention } from "../symbols/conventions.ts";
import type { Routine } from "../symbols/routines.ts";

const mismatch = (message: string): never => fail("heading-mismatch", message);

function sameDefault(a: Value, b: Value): boolean {
  const [x, y] = [textOf(a), textOf(b)];
  if (x && y) return x.text === y.text;
  return a.kind !== "ordinal" || b.kind !== "ordinal" || a.value === b.value;
}

/** A body may leave the default values out. */
function checkParameter(first: Parameter, { name, initial }: Parameter): void {
  if (name.toLowerCase() !== first.name.toLowerCase()) {
    mismatch(`the first heading calls this parameter ${first.name}, not ${name}; use the same name in both`);
  }
  if (initial && !(first.initial && sameDefault(first.initial, initial))) {
    mismatch(`the first heading does not give ${name} this default value; give it there alone`);
  }
}

const isForFirstHeading = (directive: string): boolean =>
  /^(virtual|dynamic|override|abstract|final|reintroduce)$/.test(directive);

function checkDirectives(cx: Context, { name, directives }: syntax.Routine, first: Routine): void {
  const misplaced = first.method && directives.find(isForFirstHeading);
  if (misplaced) mismatch(`"${misplaced}" belongs in the type's definition alone; remove it here`);
  if (directives.includes("overload") && !first.directives.has("overload")) {
    mismatch(`"overload" belongs in the first heading of ${name}; add it there`);
  }
  if (directives.includes("inline") && first.method && first.method.slot !== null) {
    mismatch(`${name} is virtual, so it cannot be inline`);
  }
  checkConvention(cx, directives, first, !cx.hasModeSwitch("repeatforward"));
}

/** Where the convention `mayGoUnsaid`, either heading may name it alone. */
export function checkConvention(
  cx: Context,
  directives: readonly string[],
  first: Routine,
  mayGoUnsaid: boolean,
): void {
  const [written, wanted] = [conventionIn(directives), conventionOf(first)];
  if (mayGoUnsaid && !(written && conventionIn(first.directives))) return;
  if (sameConvention(written ?? conventionIn([cx.switches.calling]), wanted)) return;
  mismatch(`${first.name} was first declared with the calling convention ${wanted}; use the same in both headings`);
}

/** The heading of a body, against the `first`, which a class, an interface or `forward` gave. */
export function checkRepeatedHeading(cx: Context, node: syntax.Routine, signature: Signature, first: Routine): void {
  if (!sameSignature(signature, first.signature)) {
    const { result } = first.signature;
    // To fpc, a function with another result is another function, and the first one lacks its body.
    if (!first.method && result.kind !== "void" && !sameType(signature.result, result)) {
      fail("heading-mismatch", `the body of ${node.name} does not have this result, ${result.name}`, first.span);
    }
    mismatch(`this heading of ${node.name} differs from its first; repeat that one exactly`);
  }
  if (cx.inRuntime) return;
  for (const [at, parameter] of signature.parameters.entries())
    checkParameter(first.signature.parameters[at], parameter);
  checkDirectives(cx, node, first);
}

/** In modes delphi and tp, routines share a name only if each says `overload`. */
export function checkOverloading(cx: Context, { role, body }: syntax.Routine, all: readonly Routine[]): void {
  if (!cx.isBorland || role === "operator" || all.length < 2) return;
  const unmarked = all.filter(({ directives }) => !directives.has("overload"));
  // A body that misses its heading is reported as that.
  if (unmarked.length === 0 || (body && unmarked.some((routine) => cx.section.awaited.has(routine)))) return;
  const advice = `in mode ${cx.switches.mode}, write "overload;" after each heading`;
  cx.report("duplicate", `${all[0].name} is already declared; ${advice}`, origin.span);
}
