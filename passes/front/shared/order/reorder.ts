/** Where a language's order of evaluation is not that of `Typed`, and that can show, puts operands in temporaries. */

import * as tree from "../../../../languages/generated/AnyTree.ts";
import { type Program, Typed } from "../../../../languages/generated/Typed.ts";
import { mapChildren } from "../../../../languages/kit/node.ts";
import { isStmt } from "../../../../languages/tree/sorts.ts";
import { callsCode } from "../building/nodes.ts";
import { atSpan } from "../origin.ts";
import { Effects, operandsOf } from "./effects.ts";

export interface Order {
  /** The node's operands, in the order in which they are evaluated. */
  readonly operands: readonly tree.Node[];
  /** The variables among them that are found at their turn, but read when the operation happens. */
  readonly late?: readonly tree.Node[];
}

/** Null leaves a node as it is. It is asked only about those that have a call in them. The nearest ancestor is last. */
export type OrderRule = (node: tree.Node, ancestors: readonly tree.Node[]) => Order | null;

/** The variable that an operand reads, perhaps to convert it or to pass it. */
export const variableIn = (node: tree.Node): tree.Load | null =>
  node.kind === "Convert" || node.kind === "ByValue" ? variableIn(node.value) : node.kind === "Load" ? node : null;

function shows(node: tree.Node, { operands, late = [] }: Order, effects: Effects): boolean {
  const acting = operands.filter((operand) => effects.acts(operand));
  if (acting.length === 0) return false;
  const written = operandsOf(node);
  const matters = (operand: tree.Node): boolean => acting.includes(operand) || effects.sees(operand);
  const swapped = (a: tree.Node, b: tree.Node): boolean =>
    written.indexOf(a) < written.indexOf(b) !== operands.indexOf(a) < operands.indexOf(b);
  const waitsFor = (operand: tree.Node, actor: tree.Node): boolean => {
    const variable = late.includes(operand) && variableIn(operand);
    return !!variable && effects.mayChange(variable.place) && written.indexOf(operand) < written.indexOf(actor);
  };
  return operands.some((operand) =>
    acting.some((actor) => (swapped(operand, actor) && matters(operand)) || waitsFor(operand, actor)),
  );
}

function reorderRoutine(routine: tree.Routine, effects: Effects, rule: OrderRule): tree.Routine {
  const locals = [...routine.locals];
  const ancestors: tree.Node[] = [];
  let calls = 0;

  /** Evaluates an operand in `steps`, and gives what then stands for it. */
  function hoisted(node: tree.Node, steps: tree.Stmt[], isLate: boolean): tree.Node {
    if (node.kind === "Sequence") {
      steps.push(node.first);
      return hoisted(node.value, steps, isLate);
    }
    if (!effects.isComputed(node) || (isLate && variableIn(node)))
      return mapChildren(Typed.traversal, node, (part: tree.Node) =>
        hoisted(part, steps, isLate && node.kind !== "Load"),
      );
    if (!effects.acts(node) && !effects.sees(node)) return node;
    const local = tree.Local(locals.push(tree.Variable("operand", node.type)) - 1, node.type);
    steps.push(tree.Assign(node, local));
    return tree.Load(local, node.type);
  }

  function inOrder(node: tree.Node, { operands, late = [] }: Order): tree.Node {
    const steps: tree.Stmt[] = [];
    const early = operands.slice(0, operands.findLastIndex((operand) => effects.acts(operand)) + 1);
    const replacements = new Map(early.map((operand) => [operand, hoisted(operand, steps, late.includes(operand))]));
    const rest = mapChildren(Typed.traversal, node, (operand: tree.Node) => replacements.get(operand) ?? operand);
    if (effects.isComputed(rest)) return tree.Sequence(tree.Block(steps), rest, rest.type);
    return isStmt(rest) ? tree.Block([...steps, rest]) : node;
  }

  function visit(original: tree.Node): tree.Node {
    const callsBefore = calls;
    ancestors.push(original);
    const node = mapChildren(Typed.traversal, original, visit);
    ancestors.pop();
    const order = calls > callsBefore ? rule(node, ancestors) : null;
    if (callsCode(node)) calls++;
    return order && shows(node, order, effects) ? atSpan(node.span, () => inOrder(node, order)) : node;
  }

  const { body } = mapChildren(Typed.traversal, routine, visit);
  return body === routine.body ? routine : { ...routine, locals, body };
}

export function reordered(program: Program, rule: OrderRule): Program {
  const { types } = program;
  function visit(node: tree.Node, hasInnerRoutines: boolean): tree.Node {
    if (node.kind === "Routine") return reorderRoutine(node, new Effects(types, node, hasInnerRoutines), rule);
    if (node.kind !== "Nest") return node;
    return mapChildren(Typed.traversal, node, (part: tree.Node) => visit(part, part === node.routine));
  }
  return mapChildren(Typed.traversal, program, (node: tree.Node) => visit(node, false));
}
