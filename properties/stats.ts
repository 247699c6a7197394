/** How large a program is, and how much it does, after each pass. */
import type { Node } from "../languages/kit/node.ts";
import { printerFor } from "../languages/printers.ts";
import type { Compilation } from "../passes/driver/compilation.ts";
import { evaluate, type Harness, isRunnable } from "./verify/evaluate.ts";

export interface PassStats {
  readonly name: string;
  readonly nodes: number;
  readonly milliseconds: number;
  /** The runtime's included. Null where the program is not interpreted, or does not finish. */
  readonly operations: number | null;
}

export interface Stats {
  readonly passes: readonly PassStats[];
  /** Of the program's own routines. */
  readonly codeBytes: number;
  readonly spills: number;
}

function nodesIn({ program, language }: Compilation): number {
  let nodes = 0;
  const visit = (node: Node): void => {
    nodes++;
    language.traversal.each[node.kind](node, visit);
  };
  visit(program);
  return nodes;
}

function operationsOf(stage: Compilation, harness: Harness): number | null {
  if (!isRunnable(stage) || "image" in stage.program) return null;
  const { ending, operations } = evaluate(stage, harness);
  return ending.kind === "exited" ? operations : null;
}

export function stats(start: Compilation, harness: Harness): Stats {
  const passes: PassStats[] = [];
  let stage = start;
  while (!stage.isFinished) {
    stage = stage.skipUntaken();
    const { name } = stage.plan.steps[stage.done].pass;
    const started = performance.now();
    stage = stage.next();
    const milliseconds = performance.now() - started;
    passes.push({ name, nodes: nodesIn(stage), milliseconds, operations: operationsOf(stage, harness) });
  }
  const { codeBytes = 0, spills = 0 } = printerFor(stage.language).measure?.(stage.program) ?? {};
  return { passes, codeBytes, spills };
}
