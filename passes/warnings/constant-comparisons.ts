/** Finds a variable that is compared with itself. */
import { forEachNode } from "../../languages/generated/AnyTree.ts";
import type { Program } from "../../languages/generated/Typed.ts";
import type { Complaint } from "../../languages/kit/diagnostics.ts";
import { isSameCode, isTrivial } from "../tree/kit/inspect.ts";

export function constantComparisons({ definitions, types }: Program): Complaint[] {
  const found: Complaint[] = [];
  for (const definition of definitions.filter(({ kind }) => kind !== "Specialisation"))
    forEachNode(definition, (node) => {
      if (node.kind !== "Compare" || node.left.kind === "Int" || types[node.left.type].kind === "RealType") return;
      if (!isTrivial(node.left) || !isSameCode(node.left, node.right)) return;
      const message = `this is always ${["eq", "le", "ge"].includes(node.relation)}: both sides are the same`;
      found.push({ code: "constant-comparison", message, span: node.span });
    });
  return found;
}
