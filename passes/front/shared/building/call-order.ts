import type * as tree from "../../../../languages/generated/Typed.ts";

export interface Caller {
  readonly definition: tree.Definition;
  readonly callees: ReadonlySet<string>;
}

/**
 * Callees before callers, except around a cycle. Otherwise the `early` ones lead, and the rest are as declared. It loops,
 * as call chains can be long.
 */
export function calleesFirst(routines: ReadonlyMap<string, Caller>, early: readonly string[] = []): tree.Definition[] {
  const ordered: tree.Definition[] = [];
  const seen = new Set<string>();
  const path: { definition: tree.Definition | null; rest: Iterator<string> }[] = [
    { definition: null, rest: [...early, ...routines.keys()].values() },
  ];
  while (path.length > 0) {
    const { definition, rest } = path[path.length - 1];
    const next = rest.next();
    if (next.done) {
      if (definition) ordered.push(definition);
      path.pop();
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      const callee = routines.get(next.value);
      if (callee) path.push({ definition: callee.definition, rest: callee.callees.values() });
    }
  }
  return ordered;
}
