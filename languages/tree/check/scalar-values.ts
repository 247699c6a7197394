import { isAggregate } from "../../facts/representation.ts";
import type { Node } from "../../generated/AnyTree.ts";
import { never, type Surroundings } from "./never.ts";

/** The type of what a node loads, receives or returns. */
function typeOfValue(node: Node, { locals }: Surroundings): number | undefined {
  if (node.kind === "Load" || node.kind === "Call") return node.type;
  if (node.kind === "Routine") return node.result?.type;
  const declared = node.kind === "ValueParameter" ? locals[node.local] : undefined;
  return declared?.kind === "Variable" ? declared.type : undefined;
}

export const onlyScalarValues = never(
  "only-scalar-values",
  "No aggregate is loaded, passed or returned.",
  (node, around) => {
    const id = typeOfValue(node, around);
    return id !== undefined && isAggregate(around.types[id]) && `a ${around.types[id].name} is a value`;
  },
);
