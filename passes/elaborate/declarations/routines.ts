/** Routine headings: matching a body with its earlier heading, and telling overloads apart. */
import type * as syntax from "../../../languages/generated/Decoded.ts";
import { origin } from "../../../languages/generator/node.ts";
import type { Context } from "../context.ts";
import { sameSignature, sameType } from "../core/equality.ts";
import { fail, unsupported } from "../core/errors.ts";
import type { Routine } from "../core/frame.ts";
import type { Signature } from "../core/types.ts";
import { declare } from "../names/lookup.ts";
import { parameterTypes } from "../names/symbols.ts";
import { defineRoutine } from "./bodies.ts";
import { signatureOf } from "./signatures.ts";

/** Types that are the same but for their names, such as Double and Extended, still make distinct overloads. */
const sameParameters = ({ parameters: a }: Signature, { parameters: b }: Signature): boolean =>
  a.length === b.length && a.every(({ type }, at) => type.name === b[at].type.name && sameType(type, b[at].type));

/** The heading that a body belongs to, if it had one. */
function headingOf(
  cx: Context,
  node: syntax.Routine,
  signature: Signature,
  overloads: readonly Routine[],
): Routine | undefined {
  const awaited = overloads.filter((routine) => cx.section.awaited.has(routine));
  const exact = awaited.find((routine) => sameParameters(routine.signature, signature));
  if (exact || awaited.length !== 1) return exact;
  const [only] = awaited;
  const isOverload = node.directives.includes("overload") || only.directives.has("overload");
  const mayOmit = node.signature.parameters.length === 0 && !isOverload && !cx.hasModeSwitch("repeatforward");
  return mayOmit || (!isOverload && sameSignature(only.signature, signature)) ? only : undefined;
}

function complete(cx: Context, node: syntax.Routine, written: Signature, heading: Routine): void {
  cx.section.awaited.delete(heading);
  for (const directive of node.directives) heading.directives.add(directive);
  const signature = {
    parameters: written.parameters.length > 0 ? written.parameters : heading.signature.parameters,
    result: node.signature.isFunction && !node.signature.result ? heading.signature.result : written.result,
  };
  if (!sameSignature(signature, heading.signature)) {
    fail("heading-mismatch", `this heading of ${node.name} differs from its first; repeat that one exactly`);
  }
  if (node.body) defineRoutine(cx, heading, signature, node.body, node.span);
}

/** `isOverloaded` tells whether its list of declarations has others of its name, even later ones. */
export function declareRoutine(cx: Context, node: syntax.Routine, isOverloaded: boolean): void {
  const { name, span, body, externalName } = node;
  const earlier = cx.scope.names.entities.get(name.toLowerCase());
  if (earlier?.kind === "faulty") return;
  const overloads = earlier?.kind === "routines" ? earlier.overloads : [];
  const isExternal = node.directives.includes("external");
  if (isExternal && !cx.inRuntime) unsupported("an external routine");
  const signature = signatureOf(cx, node.signature);
  origin.span = span;
  const heading = body && headingOf(cx, node, signature, overloads);
  if (heading) {
    complete(cx, node, signature, heading);
    return;
  }
  if (node.signature.isFunction && !node.signature.result)
    fail("heading-mismatch", `the function ${name} needs a result type`);
  if (overloads.some((other) => sameParameters(other.signature, signature))) {
    fail("duplicate", `${name} is already declared with these parameters; rename it, or change them`);
  }
  const suffix = isOverloaded || overloads.length > 0 ? parameterTypes(signature, ",") : "";
  const routine: Routine = {
    name,
    symbol: isExternal ? (externalName ?? name) : cx.symbolFor(name + suffix),
    signature,
    parent: cx.section.isLocal ? cx.frame : null,
    fromRuntime: cx.inRuntime,
    directives: new Set(node.directives),
    span,
  };
  const entity = { kind: "routines", overloads: [...overloads, routine] } as const;
  if (overloads.length > 0) cx.scope.names.set(name, entity);
  else declare(cx, name, entity, span);
  if (body) defineRoutine(cx, routine, signature, body, span);
  else if (!isExternal) cx.section.awaited.add(routine);
}
