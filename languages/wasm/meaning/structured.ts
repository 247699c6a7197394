import * as graph from "../../generated/AnyGraph.ts";
import type { Routine, Statement } from "../../generated/Structured.ts";
import { origin } from "../../kit/node.ts";
import { Flattener } from "./flattener.ts";

/** The graph that a structured routine stands for. */
export function graphOfStructured(routine: Routine): graph.Routine {
  origin.span = routine.span;
  const code = new Flattener();
  const adding = (statements: readonly Statement[]) => (): void => statements.forEach(add);

  function add(node: Statement): void {
    origin.span = node.span;
    switch (node.kind) {
      case "Run":
        for (const instruction of node.body) code.add(instruction);
        break;
      case "Block":
      case "Loop":
        code.labelled(node, adding(node.body));
        break;
      case "If":
        code.choose(node, adding(node.whenTrue), adding(node.whenFalse));
        break;
      case "Br":
        code.branch(node.label);
        break;
      case "BrTable":
        code.branchBy(node.index, node.labels);
        break;
      case "Return":
      case "Unreachable":
        code.end(node);
        break;
      default:
        node satisfies never;
    }
  }

  routine.body.forEach(add);
  const { name, parameters, result, registerTypes, registerNames, slots, span } = routine;
  return graph.Routine(name, "allowed", parameters, result, registerTypes, registerNames, slots, code.blocks(), span);
}
