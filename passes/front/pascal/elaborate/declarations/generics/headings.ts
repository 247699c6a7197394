/** How the headings of templates must agree. Their types depend on the arguments, so they are compared as written. */

import { forEachNode } from "../../../../../../languages/generated/AnySyntax.ts";
import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { parameterNames, routineIn } from "../../../../../../languages/pascal/generics.ts";
import { fail } from "../../../../shared/errors.ts";
import type { Context } from "../../context.ts";
import { findName } from "../../names/lookup.ts";
import type { Template } from "../../symbols/templates.ts";

const lower = (name: string): string => name.toLowerCase();

export function checkParameters(
  cx: Context,
  groups: readonly syntax.TypeParameters[],
  values: readonly syntax.Parameters[],
): void {
  const seen = new Set<string>();
  for (const { name, span } of [...groups, ...values].flatMap(({ names }) => names)) {
    if (seen.has(lower(name))) cx.report("duplicate", `there is already a parameter ${name}; rename one`, span);
    seen.add(lower(name));
  }
  for (const { kinds, ancestors, span } of groups) {
    if (kinds.includes("record") && kinds.length + ancestors.length > 1)
      fail("invalid-constraint", 'the constraint "record" goes with no other', span);
  }
}

/** A variant cannot hold what has its references counted, as the argument of a parameter with no constraint might. */
export function checkVariants(cx: Context, type: syntax.Type, groups: readonly syntax.TypeParameters[]): void {
  const free = parameterNames(groups.filter(({ kinds, ancestors }) => kinds.length + ancestors.length === 0)).map(
    lower,
  );
  forEachNode(type, (node) => {
    for (const { type: held } of node.kind === "Variant" ? node.fields.fixed : []) {
      if (held.kind === "NamedType" && held.unit === null && free.includes(lower(held.name)))
        cx.report("invalid-type", `a variant cannot hold ${held.name}, which may be a string or the like`, held.span);
    }
  });
}

export function checkSameParameters({ node, parameters }: Template, repeated: readonly string[]): void {
  const first = parameterNames(parameters);
  if (first.every((name, at) => lower(name) === lower(repeated[at]))) return;
  fail("heading-mismatch", `${node.name} was first declared with <${first.join(", ")}>; use the same names here`);
}

/** A text that is the same for two ways to write one type. A type parameter counts by its position. */
function outlineOf(cx: Context, node: syntax.Type | null, parameters: readonly string[]): string {
  const inner = (part: syntax.Type): string => outlineOf(cx, part, parameters);
  if (node?.kind === "OpenArrayType") return `array of ${inner(node.element)}`;
  if (node?.kind === "SpecialisedType") return `${lower(node.name)}<${node.args.map(inner)}>`;
  if (node?.kind === "MemberType") return `${inner(node.owner)}.${lower(node.name)}`;
  if (node?.kind === "StringType") return cx.switches.longStrings ? lower(cx.longString.name) : "shortstring";
  if (node?.kind !== "NamedType") return node?.kind ?? "";
  const position = parameters.indexOf(lower(node.name));
  if (position >= 0) return `#${position}`;
  const entity = findName(cx, node.name);
  return lower(entity?.kind === "type" ? entity.type.name : node.name);
}

function outlinesOf(cx: Context, { signature }: syntax.Routine, groups: readonly syntax.TypeParameters[]): string {
  const parameters = parameterNames(groups).map(lower);
  return signature.parameters.flatMap(({ names, type }) => names.map(() => outlineOf(cx, type, parameters))).join(";");
}

/** Whether a generic routine repeats an earlier one's heading. In mode delphi, a body may leave the parameters out. */
export function sameHeading(cx: Context, { node, parameters }: Template, later: syntax.GenericRoutine): boolean {
  if (node.kind !== "Routine") return false;
  const routine = routineIn(later);
  const outlines = outlinesOf(cx, routine, later.parameters);
  const mayOmit = routine.body && !cx.hasModeSwitch("repeatforward") && !node.directives.includes("overload");
  return (mayOmit && outlines === "") || outlines === outlinesOf(cx, node, parameters);
}
