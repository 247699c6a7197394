import type * as graph from "../../languages/generated/AnyGraph.ts";
import { resultOf } from "../../languages/graph/operands.ts";

export const definitionOf = (routine: graph.Node, register: number): graph.Instruction | undefined =>
  routine.kind === "Routine"
    ? routine.blocks.flatMap(({ body }) => body).find((instruction) => resultOf(instruction) === register)
    : undefined;
