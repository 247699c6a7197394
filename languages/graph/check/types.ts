import { entryPoints } from "../../data/check/linkage.ts";
import { isCanonical, isExactReal, isInRange } from "../../data/check/numbers.ts";
import { pointerSize, type Target } from "../../facts/target.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { Violation } from "../../kit/invariant.ts";
import { Precedents } from "../../kit/precedents.ts";
import { forEachOperand, resultOf } from "../operands.ts";
import { none } from "../tables.ts";
import { cells, isInteger, isOffset, isReal, widthOf } from "../values.ts";
import { isVector, isVectorInstruction, type VectorInstruction } from "../vectors.ts";
import { firstOf, listed, ofRoutines } from "./checking.ts";
import { vectorConstantFault, vectorSuits } from "./vector-types.ts";

type Type = graph.RegisterType;

const conversions: Record<graph.Conversion, readonly `${Type} ${Type}`[]> = {
  ...{ sext8: ["i32 i32"], zext8: ["i32 i32"], sext16: ["i32 i32"], zext16: ["i32 i32"] },
  ...{ sext32: ["i32 i64"], zext32: ["i32 i64"], wrap: ["i64 i32"] },
  ...{
    itof: ["i64 f32", "i64 f64", "i64 f80"],
    trunc: ["f64 i64", "f80 i64"],
    round: ["f64 i64", "f80 i64"],
    promote: ["f32 f64", "f32 f80", "f64 f80"],
    demote: ["f64 f32", "f80 f32", "f80 f64"],
  },
  ...{ bits: ["f32 i32", "f64 i64"], frombits: ["i32 f32", "i64 f64"] },
};

function operatorSuits(operator: graph.BinaryOperator | graph.UnaryOperator, type: Type): boolean {
  if (["add", "sub", "mul", "neg"].includes(operator)) return true;
  return operator.endsWith("mulhi") ? type === "i64" : ["fdiv", "fabs", "sqrt"].includes(operator) === isReal(type);
}

const relationSuits = ({ relation, type }: graph.Compare | graph.Branch): boolean =>
  !(isReal(type) && relation.startsWith("u"));

/** A caller relies only on what its callee takes and gives. */
function isCalledAlike(earlier: graph.Definition | undefined, now: graph.Definition | undefined): boolean {
  if (earlier === now) return true;
  if (earlier?.kind !== "Routine" || now?.kind !== "Routine") return false;
  return earlier.result === now.result && areSame(parameterTypes(earlier), parameterTypes(now));
}

const areSame = (these: readonly (Type | null)[], those: readonly (Type | null)[]): boolean =>
  these.length === those.length && these.every((type, index) => type === those[index]);

const precedents = new Precedents(isCalledAlike);

export const wellTyped = ofRoutines(
  "graph-well-typed",
  "Operands and results have the types that their operations need, constants fit, and calls agree with their callees.",
  (program, context) => {
    const own = new Map(program.definitions.map((definition) => [definition.name, definition]));
    const calleeNamed = (name: string): graph.Definition | undefined => own.get(name) ?? context.runtime().find(name);
    const { target } = context.setting.options;
    return (routine) =>
      listed(
        precedents.check(routine, [target], (lookUp) => firstOf(typeFaults(routine, target, lookUp)), calleeNamed),
      );
  },
);

type Heading = Pick<graph.Routine, "kind" | "name" | "parameters" | "registerTypes" | "result">;

export function* typeFaults(
  routine: graph.Routine,
  target: Target,
  calleeNamed: (name: string) => Heading | graph.Data | undefined,
): Iterable<Violation> {
  const address: Type = pointerSize(target) === 8 ? "i64" : "i32";
  if (entryPoints.includes(routine.name) && (routine.parameters.length > 0 || routine.result))
    yield { message: "the runtime passes no argument and takes no result", node: routine };
  if (parameterTypes(routine).some(isVector)) yield { message: "a parameter is a vector", node: routine };
  let operands: Type[] = [];
  const addOperand = (operand: number): void => void operands.push(routine.registerTypes[operand]);
  for (const { body, end } of routine.blocks) {
    for (let index = 0; index <= body.length; index++) {
      const node = index < body.length ? body[index] : end;
      operands = [];
      forEachOperand(node, addOperand);
      const to = "to" in node ? resultOf(node) : none;
      const result = to === none ? null : routine.registerTypes[to];
      const named = node.kind === "Call" ? calleeNamed(node.name) : undefined;
      const callee = named?.kind === "Routine" ? named : undefined;
      const complaint = constantFault(node);
      if (complaint) yield { message: complaint, node };
      if (suits(node, operands, result, { address, callee, routine })) continue;
      const expected = callee ? `: ${callee.name} must ${behaviour(parameterTypes(callee), callee.result)}` : "";
      yield { message: `this ${node.kind} cannot ${behaviour(operands, result)}${expected}`, node };
    }
  }
}

const behaviour = (takes: readonly Type[], gives: Type | null): string =>
  `take (${takes.join(", ")}) and give ${gives ?? "nothing"}`;

const parameterTypes = ({ parameters, registerTypes }: Heading): Type[] =>
  parameters.map((parameter) => registerTypes[parameter]);

function constantFault(node: graph.Instruction | graph.Ending): string | false {
  if (node.kind === "Int") {
    if (!isInRange(node.value, widthOf(node.type), true)) return `${node.value} is not a signed ${node.type}`;
    return !isCanonical(node.value) && `${node.value} must be a number when that is exact, else digits`;
  }
  if (node.kind === "Real")
    return !isExactReal(node.value, cells[node.type].size) && `${node.value} is not exact as an ${node.type}`;
  if (isVectorInstruction(node) && !("offset" in node)) return vectorConstantFault(node);
  return "offset" in node && !isOffset(node.offset) && `the offset ${node.offset} is not within 1 GiB`;
}

interface Surroundings {
  readonly address: Type;
  /** Of a direct call, unless only the linker knows it. */
  readonly callee: Heading | undefined;
  readonly routine: graph.Routine;
}

function suits(
  node: graph.Instruction | graph.Ending,
  operands: readonly Type[],
  result: Type | null,
  { address, callee, routine }: Surroundings,
): boolean {
  const is = (gives: Type | null, ...takes: (Type | null)[]): boolean => result === gives && areSame(operands, takes);
  switch (node.kind) {
    case "Int":
      return is(node.type) && !isReal(node.type);
    case "Real":
      return is(node.type) && isReal(node.type);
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
      return is(result, node.type, node.type, result, result) && operands.every(isInteger);
    case "Load":
      return is(cells[node.cell].type, address);
    case "Store":
      return is(null, address, cells[node.cell].type);
    case "Call":
      return callee ? is(callee.result, ...parameterTypes(callee)) : ![result, ...operands].some(isVector);
    case "CallIndirect":
      return operands[0] === address && ![result, ...operands].some(isVector);
    case "Branch":
      return is(null, node.type, node.type) && relationSuits(node);
    case "Switch":
      return is(null, "i32");
    case "Return":
      return routine.result ? is(null, routine.result) : is(null);
    case "Jump":
    case "Unreachable":
      return true;
    default:
      return vectorSuits(node satisfies VectorInstruction, operands, is, address);
  }
}
