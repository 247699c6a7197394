/** Guesses which registers hold pointers, so that made-up inputs take a run past its first load. Nothing relies on it. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";

const known = new WeakMap<graph.Routine, ReadonlySet<RegisterId>>();

export function isPointer(routine: graph.Routine, register: RegisterId): boolean {
  const pointers = known.get(routine) ?? pointersIn(routine);
  known.set(routine, pointers);
  return pointers.has(register);
}

/** Those that an address is made from. In a sum, the compiler puts the pointer on the left. */
function pointersIn({ blocks }: graph.Routine): Set<RegisterId> {
  const pointers = new Set<RegisterId>();
  const sources = new Map<RegisterId, RegisterId[]>();
  const add = (to: RegisterId, ...from: readonly RegisterId[]): void =>
    void sources.set(to, [...(sources.get(to) ?? []), ...from]);
  for (const node of blocks.flatMap(({ body }) => body)) {
    if (node.kind === "Load" || node.kind === "Store") pointers.add(node.address);
    else if (node.kind === "Copy") add(node.to, node.from);
    else if (node.kind === "Phi") add(node.to, ...node.values);
    else if (node.kind === "Select") add(node.to, node.whenTrue, node.whenFalse);
    else if (node.kind === "Binary" && (node.operator === "add" || node.operator === "sub")) add(node.to, node.left);
  }
  // Iterating over a set also reaches what is added on the way.
  for (const pointer of pointers) for (const source of sources.get(pointer) ?? []) pointers.add(source);
  return pointers;
}
