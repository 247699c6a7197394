import { expect, test } from "vitest";
import * as graph from "../generated/AnyGraph.ts";
import { forEachOperand, remake, resultOf, retarget, targetsOf } from "../generated/GraphOperands.ts";
import { operation } from "./define.ts";
import { emitOperands } from "./emit-operands.ts";
import { none } from "./ids.ts";

const next = (id: number) => id + 10;

test.each([
  [graph.Select(0, "lt", "i32", 1, 2, 3, 4), 0, [1, 2, 3, 4], []],
  [graph.CallIndirect(null, 1, [2, 3]), none, [1, 2, 3], []],
  [graph.Phi(0, [5, 6], [1, 2]), 0, [1, 2], []],
  [graph.Branch("lt", "i32", 1, 2, 5, 6), none, [1, 2], [5, 6]],
  [graph.Switch(1, [5, 6, 5]), none, [1], [5, 6, 5]],
  [graph.Return(null), none, [], []],
])("the walkers follow the declaration of %j", (node, result, operands, targets) => {
  const visited: number[] = [];
  const renamed = remake(node, next, result);
  forEachOperand(renamed, (operand) => visited.push(operand));
  expect([resultOf(renamed), visited]).toEqual([result, operands.map(next)]);
  expect(targetsOf(retarget(node, next))).toEqual(targets.map(next));
  expect(remake(node, (same) => same, result)).toBe(node);
});

test.each([
  [{ to: "result", value: "register" }, /whether value is its result or an operand/],
  [{ to: "operand", value: "operand" }, /one result or none/],
  [{ to: "result", carry: "result" }, /one result or none/],
])("an operation with the fields %j is refused", (fields, complaint) => {
  expect(() => emitOperands("F", new Map([["New", operation([], "", fields)]]))).toThrow(complaint);
});
