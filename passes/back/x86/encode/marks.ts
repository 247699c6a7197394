import type { Ending, Instruction } from "../../../../languages/generated/Ordered.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";

function variableWrittenBy(node: Instruction | Ending): string {
  switch (node.kind) {
    case "Move":
    case "Binary":
    case "Lea":
    case "Convert":
    case "Scale":
    case "Clear":
    case "Unary":
    case "MoveIf":
      return node.to.kind === "Physical" ? node.to.name : "";
    default:
      return "";
  }
}

/** What ties code to its source: a mark wherever the span or the variable being written changes. */
export class Marks {
  readonly offsets: number[] = [];
  readonly spans: number[] = [];
  readonly variables: string[] = [];
  private span = -1;
  private variable = "";

  note(offset: Quantity, node: Instruction | Ending): void {
    const variable = variableWrittenBy(node);
    if (node.span === this.span && variable === this.variable) return;
    this.span = node.span;
    this.variable = variable;
    this.offsets.push(offset);
    this.spans.push(node.span);
    this.variables.push(variable);
  }
}
