/** WebAssembly's own validation, on trees. */

import { entryPoints, rejectEntryPoint } from "../../data/check/linkage.ts";
import {
  checkSlot,
  expectBetween,
  expectOffset,
  expectSize,
  isCanonical,
  isExactReal,
  isInRange,
} from "../../data/check/numbers.ts";
import type * as wasm from "../../generated/AnyWasm.ts";
import { forEachChild } from "../../generated/AnyWasm.ts";
import { isReal, widthOf } from "../../graph/values.ts";
import { vectorBytes, vectors } from "../../graph/vectors.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import type { LanguageTypes } from "../../kit/language.ts";
import { inDefinition, reject, violationOf } from "../../kit/rejection.ts";
import { operationOf } from "../opcodes.ts";
import { simdOperationOf } from "../simd.ts";
import { signatureText, typeOf, typeOfCell } from "../types.ts";
import { type CallCheck, callCheckFor } from "./calls.ts";

interface AnyWasm extends LanguageTypes {
  readonly program: wasm.Program;
}

function checkHeading(routine: wasm.Routine | wasm.Func): void {
  const { name, parameterCount, result, localTypes, localNames } = routine;
  expectBetween(routine, "the number of parameters", parameterCount, 0, localTypes.length);
  if (localNames.length !== localTypes.length) reject(routine, "the locals' names and types differ in number");
  if (localTypes.slice(0, parameterCount).includes("v128")) reject(routine, "a parameter is a vector");
  if (entryPoints.includes(name) && (parameterCount > 0 || result)) rejectEntryPoint(routine);
  if (routine.kind === "Routine") routine.slots.forEach(checkSlot);
}

function checkBody(routine: wasm.Routine | wasm.Func, checkCall: CallCheck): void {
  const { localTypes, body } = routine;
  const labels = new Set<number>();

  function expect(type: wasm.LocalType | null, node: wasm.Node, ...values: (wasm.Expr | null)[]): void {
    for (const value of values) {
      const found = value && typeOf(value, localTypes);
      if (found !== type) reject(node, `${node.kind} has ${found ?? "nothing"} where ${type ?? "nothing"} is needed`);
    }
  }

  const typeOfValue = (value: wasm.Expr): wasm.ValueType => {
    const type = typeOf(value, localTypes) ?? reject(value, "a call that gives nothing is used as a value");
    return type === "v128" ? reject(value, "a vector is passed, returned or selected") : type;
  };

  function checkSimd(node: wasm.Simd): void {
    const { shape, operator, operands } = node;
    const wanted = simdOperationOf(node)?.operands ?? reject(node, `${shape}.${operator} is no instruction`);
    if (operands.length !== wanted.length) reject(node, `${shape}.${operator} takes ${wanted.length} operands`);
    for (const [index, type] of wanted.entries()) expect(type, node, operands[index]);
    if (wanted[1] !== "i32") return;
    const count = operands[1].kind === "Int" ? operands[1].value : reject(node, "a shift counts by no constant");
    expectBetween(node, "the count of a shift", Number(count), 0, 8 * vectors[shape].laneBytes - 1);
  }

  /** The node's operands are already checked. */
  function check(node: wasm.Statement | wasm.Expr): void {
    switch (node.kind) {
      case "Int":
        if (isReal(node.type) || !isInRange(node.value, widthOf(node.type), true) || !isCanonical(node.value))
          reject(node, `${JSON.stringify(node.value)} is not a constant of ${node.type}`);
        break;
      case "Real":
        if (!isReal(node.type) || !isExactReal(node.value, node.type === "f32" ? 4 : 8))
          reject(node, `the real ${node.value} is not a constant of ${node.type}`);
        break;
      case "Address":
        expectOffset(node, "an addend", node.addend);
        break;
      case "LocalGet":
      case "LocalSet":
        if (node.local >= localTypes.length) reject(node, `there is no local ${node.local}`);
        if (node.kind === "LocalSet") expect(localTypes[node.local], node, node.value);
        break;
      case "Unary":
      case "Binary": {
        const { operand } =
          operationOf(node.type, node.operator) ?? reject(node, `${node.type}.${node.operator} is no instruction`);
        expect(operand, node, ...(node.kind === "Unary" ? [node.value] : [node.left, node.right]));
        break;
      }
      case "Select":
        expect(typeOfValue(node.whenTrue), node, node.whenFalse);
        expect("i32", node, node.condition);
        break;
      case "Simd":
        checkSimd(node);
        break;
      case "Lane":
        expectBetween(node, "the lane", node.lane, 0, vectors[node.shape].laneCount - 1);
        expect("v128", node, node.value);
        break;
      case "VectorConstant":
        if (node.bytes.length !== vectorBytes) reject(node, `a vector has ${node.bytes.length} bytes`);
        break;
      case "Load":
      case "Store":
      case "LinearLoad":
      case "LinearStore":
        (node.kind.startsWith("Linear") ? expectSize : expectOffset)(node, "the offset", node.offset);
        expect("i32", node, node.address);
        if ("value" in node) expect(typeOfCell(node.cell), node, node.value);
        break;
      case "Call":
        checkCall(node, node.name, signatureText(node.args.map(typeOfValue), node.result));
        break;
      case "CallIndirect":
        node.args.forEach(typeOfValue);
        expect("i32", node, node.address);
        break;
      case "SetStackPointer":
        expect("i32", node, node.value);
        break;
      case "If":
        expect("i32", node, node.condition);
        break;
      case "Br":
      case "BrIf":
      case "BrTable": {
        const targets = node.kind === "BrTable" ? node.labels : [node.label];
        if (targets.length === 0) reject(node, "a BrTable has no label");
        for (const label of targets)
          if (!labels.has(label)) reject(node, `a branch to the label ${label} is not inside it`);
        if (node.kind !== "Br") expect("i32", node, node.kind === "BrIf" ? node.condition : node.index);
        break;
      }
      case "Return":
        if (node.value) typeOfValue(node.value);
        expect(routine.result, node, node.value);
        break;
      case "Block":
      case "Loop":
      case "Drop":
      case "Unreachable":
      case "SlotAddress":
      case "StackPointer":
        break;
      default:
        node satisfies never;
    }
  }

  function visit(node: wasm.Node): void {
    const label = node.kind === "Block" || node.kind === "Loop" ? node.label : undefined;
    if (label !== undefined && labels.has(label)) reject(node, `the label ${label} is inside itself`);
    if (label !== undefined) labels.add(label);
    forEachChild(node, visit);
    if (label !== undefined) labels.delete(label);
    // A body holds only statements and expressions, which the family's walker cannot tell tsc.
    check(node as wasm.Statement | wasm.Expr);
  }

  body.forEach(visit);
  const last = body.at(-1)?.kind;
  if (last !== "Return" && last !== "Unreachable") reject(routine, "control can run off the end");
}

export const validTrees: LanguageInvariant<AnyWasm> = {
  name: "valid-trees",
  summary:
    "Every instruction exists and gets operands of its types, calls agree with their callees, and every branch is inside its label.",
  check: (program, { setting }) =>
    violationOf(() => {
      const routines = program.definitions.filter((each) => each.kind === "Routine" || each.kind === "Func");
      const checkCall = callCheckFor(program, setting);
      for (const routine of routines) inDefinition(routine, () => checkHeading(routine));
      for (const routine of routines) inDefinition(routine, () => checkBody(routine, checkCall));
    }),
};
