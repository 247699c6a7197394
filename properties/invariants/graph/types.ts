import { pointerSize } from "../../../languages/facts/target.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import { cells, isReal } from "../../../languages/graph/values.ts";
import { ofRoutines, operandsOf, routinesOf } from "./checking.ts";

type Type = graph.ValueType;

const conversions: Record<graph.Conversion, readonly `${Type} ${Type}`[]> = {
  ...{ sext8: ["i32 i32"], zext8: ["i32 i32"], sext16: ["i32 i32"], zext16: ["i32 i32"] },
  ...{ sext32: ["i32 i64"], zext32: ["i32 i64"], wrap: ["i64 i32"] },
  ...{
    itof: ["i64 f32", "i64 f64"],
    trunc: ["f64 i64"],
    round: ["f64 i64"],
    promote: ["f32 f64"],
    demote: ["f64 f32"],
  },
  ...{ bits: ["f32 i32", "f64 i64"], frombits: ["i32 f32", "i64 f64"] },
};

function operatorSuits(operator: graph.BinaryOperator | graph.UnaryOperator, type: Type): boolean {
  if (["add", "sub", "mul", "neg"].includes(operator)) return true;
  return operator.endsWith("mulhi") ? type === "i64" : ["fdiv", "fabs", "sqrt"].includes(operator) === isReal(type);
}

const relationSuits = ({ relation, type }: graph.Compare | graph.Branch): boolean =>
  !(isReal(type) && relation.startsWith("u"));

export const wellTyped = ofRoutines(
  "graph-well-typed",
  "Operands and results have the types that their operations need, constants fit, and calls agree with their callees.",
  (program, target) => {
    const address: Type = pointerSize(target) === 8 ? "i64" : "i32";
    const callees = new Map(routinesOf(program).map((routine) => [routine.name, routine]));
    return function* (routine) {
      for (const { body, end } of routine.blocks) {
        for (const node of [...body, end]) {
          const operands = operandsOf(node).map((operand) => routine.registerTypes[operand]);
          const to = "to" in node ? resultOf(node) : none;
          const result = to === none ? null : routine.registerTypes[to];
          if (!suits(node, operands, result, { address, callees, routine })) {
            yield {
              message: `this ${node.kind} cannot take (${operands.join(", ")}) and give ${result ?? "nothing"}`,
              node,
            };
          }
        }
      }
    };
  },
);

interface Context {
  readonly address: Type;
  readonly callees: ReadonlyMap<string, graph.Routine>;
  readonly routine: graph.Routine;
}

function suits(
  node: graph.Instruction | graph.Ending,
  operands: readonly Type[],
  result: Type | null,
  { address, callees, routine }: Context,
): boolean {
  const is = (gives: Type | null, ...takes: (Type | null)[]): boolean =>
    result === gives && operands.join() === takes.join();
  switch (node.kind) {
    case "Int": {
      const value = BigInt(node.value);
      return is(node.type) && !isReal(node.type) && BigInt.asIntN(node.type === "i32" ? 32 : 64, value) === value;
    }
    case "Real":
      return (
        is(node.type) &&
        (node.type === "f64" || (node.type === "f32" && Object.is(Math.fround(Number(node.value)), Number(node.value))))
      );
    case "SymbolAddress":
    case "SlotAddress":
    case "ThreadAddress":
      return is(address);
    case "Copy":
    case "Phi":
      return operands.every((type) => type === result);
    case "Binary":
      return is(node.type, node.type, node.type) && operatorSuits(node.operator, node.type);
    case "Unary":
      return is(node.type, node.type) && operatorSuits(node.operator, node.type);
    case "Convert":
      return result === node.type && conversions[node.conversion].includes(`${operands[0]} ${node.type}`);
    case "Compare":
      return is("i32", node.type, node.type) && relationSuits(node);
    case "Select":
      return is(result, node.type, node.type, result, result) && !operands.some(isReal);
    case "Load":
      return is(cells[node.cell].type, address);
    case "Store":
      return is(null, address, cells[node.cell].type);
    case "Call": {
      const callee = callees.get(node.name);
      return !callee || is(callee.result, ...callee.parameters.map((parameter) => callee.registerTypes[parameter]));
    }
    case "CallIndirect":
      return operands[0] === address;
    case "Branch":
      return is(null, node.type, node.type) && relationSuits(node);
    case "Switch":
      return is(null, "i32");
    case "Return":
      return is(null, routine.result);
    case "Jump":
    case "Unreachable":
      return true;
  }
}
