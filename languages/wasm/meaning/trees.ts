/**
 * The graph that a routine of WebAssembly stands for. Each local is a register, and so is each type at each depth of the
 * operand stack.
 */
import * as graph from "../../generated/AnyGraph.ts";
import type * as wasm from "../../generated/AnyWasm.ts";
import { identityTable } from "../../graph/tables.ts";
import { untypedVector, VectorBuilder } from "../../graph/vector-builder.ts";
import { bitsOfBytes, isVector } from "../../graph/vectors.ts";
import { origin } from "../../kit/node.ts";
import { linkerSymbols, pointerBias } from "../memory-map.ts";
import { typeOf } from "../types.ts";
import { Flattener } from "./flattener.ts";
import { binaryMeaning, type Emitter, relations, roundedBy, selectMeaning, unaryMeaning } from "./operators.ts";
import { simdMeaning } from "./simd.ts";

/** The cell that stands for the module's one global. */
export const stackPointerSymbol = "machine.stackPointer";

const inGraph = (type: wasm.LocalType): graph.RegisterType => (type === "v128" ? untypedVector : type);

export function graphOfTrees(routine: wasm.Routine | wasm.Func): graph.Routine {
  origin.span = routine.span;
  const code = new Flattener();
  const registerTypes = routine.localTypes.map(inGraph);
  const constants = new Map<string, number>();
  const operandStack: Record<wasm.LocalType, number[]> = { i32: [], i64: [], f32: [], f64: [], v128: [] };
  const newRegister = (type: graph.RegisterType): number => registerTypes.push(type) - 1;
  const stackAt = (depth: number, type: wasm.LocalType): number =>
    (operandStack[type][depth] ??= newRegister(inGraph(type)));

  function constant(type: wasm.ValueType, key: string, define: (to: number) => graph.Instruction): number {
    const known = constants.get(key);
    if (known !== undefined) return known;
    const to = newRegister(type);
    constants.set(key, to);
    code.addAtEntry(define(to));
    return to;
  }
  const integer = (type: wasm.ValueType, value: number | string): number =>
    constant(type, `${type} ${value}`, (to) => graph.Int(to, type, value));
  const symbol = (name: string): number =>
    constant("i32", `@${name}`, (to) =>
      name === linkerSymbols.threadBlock ? graph.ThreadAddress(to) : graph.SymbolAddress(to, name),
    );

  function result(instruction: graph.Instruction, to: number): number {
    code.add(instruction);
    return to;
  }
  function define(type: graph.RegisterType, instruction: (to: number) => graph.Instruction): number {
    const to = newRegister(type);
    return result(instruction(to), to);
  }
  const out: Emitter = { integer, define };
  const vectors = new VectorBuilder({ types: registerTypes, define });
  const plus = (register: number, addend: number, to: number): number =>
    addend === 0 ? register : result(graph.Binary(to, "add", "i32", register, integer("i32", addend)), to);
  const values = (nodes: readonly wasm.Expr[], depth: number): number[] =>
    nodes.map((node, index) => value(node, depth + index));

  /** The machine's memory is addressed by pointers. */
  const pointer = (access: { readonly kind: string; readonly address: wasm.Expr }, depth: number): number =>
    plus(value(access.address, depth), access.kind.startsWith("Linear") ? pointerBias : 0, stackAt(depth, "i32"));

  /** The register that holds a value. No expression sets a local, so reading one needs no copy. */
  function value(node: wasm.Expr, depth: number, local?: number): number {
    const to = local ?? stackAt(depth, typeOf(node, routine.localTypes) ?? "i32");
    const outer = origin.span;
    origin.span = node.span;
    const register = evaluate(node, depth, to);
    origin.span = outer;
    return register;
  }

  function evaluate(node: wasm.Expr, depth: number, to: number): number {
    switch (node.kind) {
      case "Int":
        return integer(node.type, node.value);
      case "Real":
        return result(graph.Real(to, node.type, node.value), to);
      case "Address":
        return plus(symbol(node.name), node.addend, to);
      case "SlotAddress":
        return result(graph.SlotAddress(to, node.slot), to);
      case "LocalGet":
        return node.local;
      case "StackPointer":
        return result(graph.Load(to, "i32", symbol(stackPointerSymbol), 0), to);
      case "Unary": {
        const rounding = roundedBy(node);
        if (rounding) return result(graph.Convert(to, "round", node.type, value(rounding.value, depth)), to);
        return result(unaryMeaning(out, node, to, value(node.value, depth)), to);
      }
      case "Binary":
        return result(binaryMeaning(out, node, to, value(node.left, depth), value(node.right, depth + 1)), to);
      case "Select": {
        const operands = values([node.whenTrue, node.whenFalse, node.condition], depth);
        return result(selectMeaning(out, registerTypes[to], to, operands), to);
      }
      case "Simd":
        return simdMeaning(vectors, node, values(node.operands, depth));
      case "Lane":
        return vectors.lane(node.shape, value(node.value, depth), node.lane);
      case "VectorConstant":
        return vectors.constant(bitsOfBytes(node.bytes));
      case "Load":
      case "LinearLoad":
        if (node.cell === "v128")
          return result(graph.VectorLoad(to, untypedVector, pointer(node, depth), node.offset), to);
        return result(graph.Load(to, node.cell, pointer(node, depth), node.offset), to);
      case "Call":
        return result(graph.Call(node.result && to, node.name, values(node.args, depth)), to);
      case "CallIndirect": {
        const args = values(node.args, depth);
        return result(graph.CallIndirect(node.result && to, value(node.address, depth + args.length), args), to);
      }
    }
  }

  function comparison(condition: wasm.Expr): Pick<graph.Branch, "relation" | "type" | "left" | "right"> {
    const relation = condition.kind === "Binary" && relations[condition.operator];
    return relation
      ? { relation, type: condition.type, left: value(condition.left, 0), right: value(condition.right, 1) }
      : { relation: "ne", type: "i32", left: value(condition, 0), right: integer("i32", 0) };
  }

  const adding = (statements: readonly wasm.Statement[]) => (): void => statements.forEach(add);

  function add(node: wasm.Statement): void {
    origin.span = node.span;
    switch (node.kind) {
      case "LocalSet": {
        const from = value(node.value, 0, node.local);
        if (isVector(registerTypes[from])) code.add(graph.Reinterpret(node.local, untypedVector, from));
        else if (from !== node.local) code.add(graph.Copy(node.local, from));
        break;
      }
      case "SetStackPointer":
        code.add(graph.Store("i32", symbol(stackPointerSymbol), 0, value(node.value, 0)));
        break;
      case "Store":
      case "LinearStore": {
        const [{ cell, offset }, address, from] = [node, pointer(node, 0), value(node.value, 1)];
        if (cell === "v128")
          code.add(graph.VectorStore(untypedVector, address, offset, vectors.as(untypedVector, from)));
        else code.add(graph.Store(cell, address, offset, from));
        break;
      }
      case "Drop":
        value(node.value, 0);
        break;
      case "Block":
      case "Loop":
        code.labelled(node, adding(node.body));
        break;
      case "If":
        code.choose(comparison(node.condition), adding(node.whenTrue), adding(node.whenFalse));
        break;
      case "Br":
        code.branch(node.label);
        break;
      case "BrIf":
        code.branchIf(comparison(node.condition), node.label);
        break;
      case "BrTable":
        code.branchBy(value(node.index, 0), node.labels);
        break;
      case "Return":
        code.end(graph.Return(node.value && value(node.value, 0)));
        break;
      case "Unreachable":
        code.end(node);
        break;
      default:
        node satisfies never;
    }
  }

  routine.body.forEach(add);
  const { name, parameterCount, localNames, span } = routine;
  const slots = routine.kind === "Routine" ? routine.slots : [];
  return graph.Routine(
    name,
    "allowed",
    identityTable(parameterCount),
    routine.result,
    registerTypes,
    registerTypes.map((_, register) => localNames[register] ?? ""),
    slots,
    code.blocks(),
    span,
  );
}
