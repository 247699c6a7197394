/** A structured routine is well typed if its branches are inside their labels and the graph that it stands for is. */
import type * as graph from "../../generated/AnyGraph.ts";
import type { Routine, Statement, Structured } from "../../generated/Structured.ts";
import { shapeFaults } from "../../graph/check/shape.ts";
import { typeFaults } from "../../graph/check/types.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import { inDefinition, reject, violationOf } from "../../kit/rejection.ts";
import { graphOfStructured } from "../meaning/structured.ts";

function checkLabels(statements: readonly Statement[], open: Set<number>): void {
  for (const node of statements) {
    const targets = node.kind === "Br" ? [node.label] : node.kind === "BrTable" ? node.labels : [];
    for (const label of targets) if (!open.has(label)) reject(node, `a branch to the label ${label} is not inside it`);
    if (node.kind === "If") for (const arm of [node.whenTrue, node.whenFalse]) checkLabels(arm, open);
    if (node.kind !== "Block" && node.kind !== "Loop") continue;
    if (open.has(node.label)) reject(node, `the label ${node.label} is inside itself`);
    checkLabels(node.body, open.add(node.label));
    open.delete(node.label);
  }
}

export const structureWellTyped: LanguageInvariant<Structured> = {
  name: "structure-well-typed",
  summary: "Every branch is inside its label, and the graph that a routine stands for is well formed and well typed.",
  check: (program, context) =>
    violationOf(() => {
      const routines = program.definitions.filter((definition) => definition.kind === "Routine");
      const own = new Map(program.definitions.map((definition) => [definition.name, definition]));
      const calleeNamed = (name: string): Routine | graph.Data | undefined =>
        own.get(name) ?? context.runtime().find(name);
      for (const routine of routines) {
        inDefinition(routine, () => {
          checkLabels(routine.body, new Set());
          const last = routine.body.at(-1)?.kind;
          if (last !== "Return" && last !== "Unreachable") reject(routine, "control can run off the end");
          const flat = graphOfStructured(routine);
          for (const { node = routine, message } of shapeFaults(flat)) reject(node, message);
          for (const { node = routine, message } of typeFaults(flat, context.setting.options.target, calleeNamed))
            reject(node, message);
        });
      }
    }),
};
