/**
 * a := i32[p]; b := a + 1; i32[q] := b   =>   (i32.store (local.get $q) (i32.add (i32.load (local.get $p)) (i32.const 1)))
 *
 * A value with one use waits on a stack, and becomes a subtree if it is on top when that use comes. So nothing is
 * reordered, and effects and faults keep their order without any analysis. This comes after `recover-structure`, because
 * a tree cannot reach across a label or a branch, and that pass decides where those are.
 */

import * as wasm from "../../../../languages/generated/Stackified.ts";
import * as structured from "../../../../languages/generated/Structured.ts";
import { asScalar, type VectorOperation } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { isConstant } from "../../shared/constants.ts";
import { highProduct } from "./high-product.ts";
import { binaryOperators, compare, condition, constantOf, convert, unary } from "./instructions.ts";
import { Operands } from "./operands.ts";
import { signedRemainder } from "./signed-remainder.ts";
import { vectorTree } from "./vectors.ts";

export const stackify = streamingPass({
  name: "stackify",
  summary: "Gathers three-address code into trees of WebAssembly's operators.",
  from: structured.Structured,
  to: wasm.Stackified,
  start: ({ name, span }) => ({
    tables: wasm.Program(name, [], span),
    map: (definition) => [definition.kind === "Data" ? definition : stackifyRoutine(definition)],
  }),
});

function stackifyRoutine(routine: structured.Routine): wasm.Routine {
  const operands = new Operands(routine);

  function list(statements: readonly structured.Statement[]): wasm.Statement[] {
    operands.flush();
    const outer = operands.code;
    const code: wasm.Statement[] = [];
    operands.code = code;
    for (const each of statements) {
      origin.span = each.span;
      if (each.kind === "Run") for (const instruction of each.body) run(instruction);
      else operands.emit(control(each));
    }
    operands.flush();
    operands.code = outer;
    return code;
  }

  function control(node: Exclude<structured.Statement, structured.Run>): wasm.Statement {
    switch (node.kind) {
      case "Block":
        return wasm.Block(node.label, list(node.body), node.span);
      case "Loop":
        return wasm.Loop(node.label, list(node.body), node.span);
      case "If": {
        const right = operands.take(node.right);
        const wanted = node.whenTrue.length > 0;
        const test = condition(node, wanted, operands.take(node.left), right);
        const [first, second] = wanted ? [node.whenTrue, node.whenFalse] : [node.whenFalse, node.whenTrue];
        if (first[0]?.kind === "Br" && second.length === 0) return wasm.BrIf(first[0].label, test);
        return wasm.If(test, list(first), list(second), node.span);
      }
      case "BrTable":
        return wasm.BrTable(operands.take(node.index), node.labels);
      case "Return":
        return wasm.Return(node.value === null ? null : operands.take(node.value));
      case "Br":
      case "Unreachable":
        return node;
    }
  }

  function run(node: structured.Instruction): void {
    origin.span = node.span;
    if (node.kind === "Store" || node.kind === "VectorStore") {
      const [cell, value] = [node.kind === "Store" ? node.cell : "v128", operands.take(node.value)] as const;
      operands.emit(wasm.Store(cell, node.offset, operands.take(node.address), value));
    } else if (node.to === null || !operands.isRematerialised(node.to)) operands.give(node.to, treeOf(node));
  }

  const resultType = (to: RegisterId | null): wasm.ValueType | null =>
    to === null ? null : asScalar(routine.registerTypes[to]);

  function treeOf(node: Exclude<structured.Instruction, structured.Store | structured.VectorStore>): wasm.Expr {
    if (isConstant(node)) return constantOf(node);
    switch (node.kind) {
      case "Copy":
        return operands.take(node.from);
      case "Binary": {
        const { operator } = node;
        const right = operands.take(node.right);
        const left = operands.take(node.left);
        const inLocal = (value: wasm.Expr): wasm.Expr => operands.inLocal(value, node.type);
        if (operator === "srem") return signedRemainder(node.type, left, right, inLocal);
        if (operator !== "smulhi" && operator !== "umulhi")
          return wasm.Binary(node.type, binaryOperators[operator], left, right);
        return highProduct(operator === "smulhi", left, right, inLocal);
      }
      case "Unary":
        return unary(node, operands.take(node.value));
      case "Convert":
        return convert(node, operands.take(node.value));
      case "Compare": {
        const [left, right] = operands.takeAll([node.left, node.right]);
        return compare(node.relation, node.type, left, right);
      }
      case "Select": {
        const [whenTrue, whenFalse, left, right] = operands.takeAll([
          node.whenTrue,
          node.whenFalse,
          node.left,
          node.right,
        ]);
        return wasm.Select(whenTrue, whenFalse, condition(node, true, left, right));
      }
      case "Load":
        return wasm.Load(node.cell, node.offset, operands.take(node.address));
      case "Call":
        return wasm.Call(node.name, resultType(node.to), operands.takeAll(node.args));
      case "CallIndirect": {
        const address = operands.take(node.address);
        return wasm.CallIndirect(resultType(node.to), operands.takeAll(node.args), address);
      }
      case "VectorLoad":
        return wasm.Load("v128", node.offset, operands.take(node.address));
      default:
        return vectorTree(node satisfies VectorOperation, operands);
    }
  }

  const { name, parameters, result, span } = routine;
  const body = list(routine.body);
  const { localTypes, localNames, slots } = operands;
  return wasm.Routine(name, parameters.length, result, localTypes, localNames, slots, body, span);
}
