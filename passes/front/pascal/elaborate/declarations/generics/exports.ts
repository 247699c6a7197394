/** What a stored interface holds for generics, besides the templates among its names. */

import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { routineIn } from "../../../../../../languages/pascal/generics.ts";
import type { Context, Section } from "../../context.ts";
import { copyOfNames, newScope } from "../../symbols/names.ts";
import { bodiesKey, type StoredSpecialisation, specialisationsKey } from "../../symbols/templates.ts";
import type { Specialisations } from "./specialisations.ts";
import { declareGenericRoutine, keepMethod } from "./templates.ts";

/** The bodies of the interface's templates, each under a key of its own, so that a program reads only those that it calls. */
export function exportedBodies(cx: Context, unit: syntax.Module, exported: Section): [string, object][] {
  const templates = [...cx.templates];
  const keep = (node: syntax.Declaration): unknown =>
    node.kind === "Routine" ? keepMethod(cx, node) : node.kind === "GenericRoutine" && declareGenericRoutine(cx, node);
  const section = { ...exported, scope: newScope(exported.scope.parent, copyOfNames(exported.scope.names)) };
  // What is refused here belongs to the implementation alone, or else `elaborate` will refuse it too.
  for (const node of unit.implementationDeclarations) {
    if (node.kind === "Routine" || (node.kind === "GenericRoutine" && routineIn(node).body))
      cx.inSection(section, cx.frame, () => cx.at(node.span, () => cx.attempt(() => keep(node))));
  }
  return templates.flatMap(([template, { bodies }]) =>
    Array.from(bodies, ([path, kept]): [string, object] => [
      bodiesKey(template, path),
      kept.map(({ node, provenance }) => ({ node, provenance })),
    ]),
  );
}

/** The types that the interface has specialised, for its users to share. */
export function exportedSpecialisations({ instances, borrowed }: Specialisations): Map<string, object> {
  const made = instances.flatMap(({ specialisation: { template, args }, type }) =>
    type ? { template, args, type } : [],
  );
  const byKey = new Map<string, StoredSpecialisation[]>();
  for (const each of [...made, ...borrowed]) {
    const key = specialisationsKey(each.template);
    byKey.set(key, [...(byKey.get(key) ?? []), each]);
  }
  return byKey;
}
