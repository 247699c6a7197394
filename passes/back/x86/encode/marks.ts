import type { Instruction } from "../../../../languages/generated/Ordered.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { faultSpanOf } from "../../../../languages/x86/operands.ts";

const variableWrittenBy = (node: Instruction): string =>
  "to" in node && node.to.kind === "Physical" ? node.to.name : "";

/** What ties code to its source: a mark wherever the span or the variable being written changes. */
export class Marks {
  readonly offsets: number[] = [];
  readonly spans: number[] = [];
  readonly variables: string[] = [];
  private span = -1;
  private variable = "";

  note(offset: Quantity, node: Instruction): void {
    const variable = variableWrittenBy(node);
    const span = faultSpanOf(node);
    if (span === this.span && variable === this.variable) return;
    this.span = span;
    this.variable = variable;
    this.offsets.push(offset);
    this.spans.push(span);
    this.variables.push(variable);
  }
}
