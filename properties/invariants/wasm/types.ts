/** WebAssembly's own validation, on trees. */
import type * as wasm from "../../../languages/generated/AnyWasm.ts";
import { forEachChild } from "../../../languages/generated/AnyWasm.ts";
import type { LanguageTypes } from "../../../languages/generator/language.ts";
import { cells, isReal } from "../../../languages/graph/values.ts";
import { operationOf } from "../../../languages/wasm/opcodes.ts";
import { typeOf } from "../../../languages/wasm/types.ts";
import type { LanguageInvariant } from "../invariant.ts";
import { inEach } from "./checking.ts";

interface AnyWasm extends LanguageTypes {
  readonly program: wasm.Program;
}

function firstFault(routine: wasm.Routine | wasm.Func): string | undefined {
  const { localTypes, body } = routine;
  const labels = new Set<number>();
  let fault: string | undefined;
  const require = (holds: boolean, complaint: string): void => {
    if (!holds) fault ??= complaint;
  };
  const expect = (type: wasm.ValueType | null | undefined, ...values: (wasm.Expr | null)[]): void => {
    for (const value of values) {
      const found = value && typeOf(value, localTypes);
      require(found === type, `has ${found ?? "nothing"} where ${type ?? "nothing"} is needed`);
    }
  };

  function check(node: wasm.Node): void {
    switch (node.kind) {
      case "Int":
        require(node.type === "i64" ||
          (node.type === "i32" && node.value === (Number(node.value) | 0)), `has ${node.value} as an ${node.type}`);
        break;
      case "Real":
        require(isReal(node.type), `has a real as an ${node.type}`);
        break;
      case "LocalGet":
      case "LocalSet":
        require(node.local < localTypes.length, `has no local ${node.local}`);
        expect(localTypes[node.local], ...(node.kind === "LocalSet" ? [node.value] : []));
        break;
      case "Unary":
      case "Binary": {
        const operation = operationOf(node.type, node.operator);
        require(operation !== undefined, `uses ${node.type}.${node.operator}, which is no instruction`);
        expect(operation?.operand, ...(node.kind === "Unary" ? [node.value] : [node.left, node.right]));
        break;
      }
      case "Select":
        expect(typeOf(node.whenTrue, localTypes) ?? "i32", node.whenTrue, node.whenFalse);
        expect("i32", node.condition);
        break;
      case "Store":
      case "LinearStore":
        expect(cells[node.cell].type, node.value);
        expect("i32", node.address);
        break;
      case "Load":
      case "LinearLoad":
        expect("i32", node.address);
        break;
      case "Call":
      case "CallIndirect":
        require(node.args.every((value) => typeOf(value, localTypes) !== null), "passes nothing as an argument");
        expect("i32", ...(node.kind === "CallIndirect" ? [node.address] : []));
        break;
      case "SetStackPointer":
        expect("i32", node.value);
        break;
      case "If":
        expect("i32", node.condition);
        break;
      case "Br":
      case "BrIf":
      case "BrTable":
        for (const label of node.kind === "BrTable" ? node.labels : [node.label])
          require(labels.has(label), `branches to ${label} from outside it`);
        expect("i32", ...(node.kind === "Br" ? [] : [node.kind === "BrIf" ? node.condition : node.index]));
        break;
      case "Return":
        expect(routine.result, node.value);
    }
  }

  function visit(node: wasm.Node): void {
    check(node);
    const label = node.kind === "Block" || node.kind === "Loop" ? node.label : undefined;
    if (label !== undefined) require(!labels.has(label), `has the label ${label} inside itself`);
    if (label !== undefined) labels.add(label);
    forEachChild(node, visit);
    if (label !== undefined) labels.delete(label);
  }

  body.forEach(visit);
  const last = body.at(-1)?.kind;
  require(last === "Return" || last === "Unreachable", "can run off its end");
  return fault;
}

export const validTrees: LanguageInvariant<AnyWasm> = {
  name: "valid-trees",
  summary: "Every instruction exists and gets operands of its types, and every branch is inside its label.",
  check: (program) =>
    inEach(program, (each) => (each.kind === "Routine" || each.kind === "Func" ? firstFault(each) : undefined)),
};
