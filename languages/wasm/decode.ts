/** A function's bytes, read back into trees by running its operand stack. It is how bytes are shown, run and checked. */
import { toInteger, toReal } from "../facts/numbers.ts";
import * as wasm from "../generated/Rebased.ts";
import type { Code, Reference } from "../generated/WasmEncoded.ts";
import { vectorBytes } from "../graph/vectors.ts";
import { origin } from "../kit/node.ts";
import {
  binaryOperations,
  cellOpcodes,
  constOpcodes,
  emptyBlockType,
  opcodes,
  storedTypes,
  typeCodes,
  unaryOperations,
  valueTypes,
} from "./opcodes.ts";
import { laneOpcodes, shapes, simdOpcodes, simdOperations, simdPrefix } from "./simd.ts";
import { parseSignature } from "./types.ts";

const cellTypes = [...storedTypes, "i8", "u8", "i16", "u16"] as const;
const unaries = new Map(unaryOperations.map((each) => [each.opcode, each]));
const binaries = new Map(binaryOperations.map((each) => [each.opcode, each]));
const constants = new Map(valueTypes.map((type) => [constOpcodes[type], type]));
const loads = new Map(cellTypes.map((cell) => [cellOpcodes[cell].load, cell]));
const stores = new Map(cellTypes.map((cell) => [cellOpcodes[cell].store, cell]));
const lanes = new Map(shapes.map((shape) => [laneOpcodes[shape], shape]));
const simd = new Map(simdOperations.map((each) => [String([each.opcode, ...each.immediate]), each]));

/** Throws if the bytes are not such as `encode-wasm` writes. Labels are numbered in the order of the text. */
export function decode(code: Code): wasm.Func {
  const bytes = Uint8Array.from(code.bytes, (byte) => byte.charCodeAt(0));
  const references = new Map(code.references.map((reference) => [reference.offset, reference]));
  const spans = new Map(code.marks.map((offset, index) => [offset, code.spans[index]]));
  const stack: wasm.Expr[] = [];
  /** Of the constructs that are open, outermost first. An `if` has none. */
  const labels: (number | undefined)[] = [];
  let labelCount = 0;
  let at = 0;

  function fail(why: string): never {
    throw new Error(`${code.name} ${why}, at byte ${at}`);
  }

  const byte = (): number => bytes[at++] ?? fail("is cut short");
  const pop = (): wasm.Expr => stack.pop() ?? fail("lacks an operand");
  const popAll = (count: number): wasm.Expr[] => Array.from({ length: count }, pop).reverse();
  const unsigned = (): number => Number(integer(false));
  const label = (): number => labels[labels.length - 1 - unsigned()] ?? fail("branches to no block or loop");
  const reference = (): Reference => references.get(at) ?? fail("lacks a reference");

  function integer(signed: boolean): bigint {
    let [value, bits] = [0n, 0];
    for (let more = true; more; bits += 7) {
      const digit = byte();
      value |= BigInt(digit & 0x7f) << BigInt(bits);
      more = digit > 0x7f;
    }
    return signed ? BigInt.asIntN(bits, value) : value;
  }

  function offset(): number {
    unsigned(); // the alignment, which is only a hint
    return unsigned();
  }

  function constant(type: wasm.ValueType): wasm.Expr {
    const symbolic = references.get(at);
    if (symbolic?.kind === "AddressConstant") return wasm.Address(symbolic.symbol, symbolic.addend);
    if (type === "i32" || type === "i64") return wasm.Int(type, toInteger(integer(true)));
    const view = new DataView(bytes.buffer, at);
    at += type === "f32" ? 4 : 8;
    return wasm.Real(type, toReal(type === "f32" ? view.getFloat32(0, true) : view.getFloat64(0, true)));
  }

  function call(target: Reference): wasm.Expr {
    if (target.kind === "AddressConstant" || target.kind === "BranchHint") fail("calls no function");
    const { parameters, result } = parseSignature(target.signature);
    if (target.kind === "FunctionIndex") return wasm.Call(target.symbol, result, popAll(parameters.length));
    if (unsigned() !== 0) fail("calls through a second table");
    const address = pop();
    return wasm.CallIndirect(result, popAll(parameters.length), address);
  }

  function vector(opcode: number): wasm.Expr | undefined {
    const hasBytes = opcode === simdOpcodes.constant || opcode === simdOpcodes.shuffle;
    const immediate = Array.from({ length: hasBytes ? vectorBytes : 0 }, byte);
    if (opcode === simdOpcodes.constant) return wasm.VectorConstant(String.fromCharCode(...immediate));
    const [shape, operation] = [lanes.get(opcode), simd.get(String([opcode, ...immediate]))];
    if (shape) return wasm.Lane(shape, byte(), pop());
    return operation && wasm.Simd(operation.shape, operation.operator, popAll(operation.operands.length));
  }

  function expression(opcode: number): wasm.Expr | undefined {
    const [unary, binary, type, cell] = [
      unaries.get(opcode),
      binaries.get(opcode),
      constants.get(opcode),
      loads.get(opcode),
    ];
    if (unary) return wasm.Unary(unary.type, unary.operator, pop());
    if (type) return constant(type);
    if (cell) return wasm.LinearLoad(cell, offset(), pop());
    if (opcode >> 8 === simdPrefix) return vector(opcode);
    if (opcode === opcodes.localGet) return wasm.LocalGet(unsigned());
    if (opcode === opcodes.globalGet && unsigned() === 0) return wasm.StackPointer();
    if (opcode === opcodes.call || opcode === opcodes.callIndirect) return call(reference());
    if (!binary && opcode !== opcodes.select) return undefined;
    const [first, second, third] = popAll(binary ? 2 : 3);
    return binary ? wasm.Binary(binary.type, binary.operator, first, second) : wasm.Select(first, second, third);
  }

  function statement(opcode: number): wasm.Statement {
    const { span } = origin;
    switch (opcode) {
      case opcodes.localSet:
        return wasm.LocalSet(unsigned(), pop());
      case opcodes.globalSet:
        return unsigned() === 0 ? wasm.SetStackPointer(pop()) : fail("sets a second global");
      case opcodes.drop:
        return wasm.Drop(pop());
      case opcodes.block:
      case opcodes.loop: {
        const own = labelCount++;
        return (opcode === opcodes.block ? wasm.Block : wasm.Loop)(own, construct(own), span);
      }
      case opcodes.if: {
        const [condition, whenTrue] = [pop(), construct(undefined)];
        return wasm.If(condition, whenTrue, bytes[at - 1] === opcodes.else ? list(undefined) : [], span);
      }
      case opcodes.br:
        return wasm.Br(label());
      case opcodes.brIf:
        return wasm.BrIf(label(), pop());
      case opcodes.brTable:
        return wasm.BrTable(pop(), Array.from({ length: unsigned() + 1 }, label));
      case opcodes.return:
        return wasm.Return(stack.pop() ?? null);
      case opcodes.unreachable:
        return wasm.Unreachable();
    }
    const cell = stores.get(opcode) ?? fail(`has the unknown opcode ${opcode.toString(16)}`);
    const [address, value] = popAll(2);
    return wasm.LinearStore(cell, offset(), address, value);
  }

  const construct = (own: number | undefined): wasm.Statement[] =>
    byte() === emptyBlockType ? list(own) : fail("has a block with a type");

  /** Reads up to and including an `end` or an `else`. */
  function list(own: number | undefined): wasm.Statement[] {
    const statements: wasm.Statement[] = [];
    labels.push(own);
    for (;;) {
      origin.span = spans.get(at) ?? origin.span;
      const first = byte();
      if (first === opcodes.end || first === opcodes.else) break;
      const opcode = first === opcodes.prefix || first === simdPrefix ? (first << 8) + unsigned() : first;
      const value = expression(opcode);
      if (value && !("result" in value && value.result === null)) stack.push(value);
      else {
        statements.push(value ? wasm.Drop(value) : statement(opcode));
        if (stack.length > 0) fail("leaves an operand unused");
      }
    }
    labels.pop();
    return stack.length > 0 ? fail("leaves an operand unused") : statements;
  }

  const { parameters, result } = parseSignature(code.signature);
  const localTypes: wasm.LocalType[] = [...parameters];
  for (let groups = unsigned(); groups > 0; groups--) {
    const [count, typeCode] = [unsigned(), byte()];
    const type = storedTypes.find((each) => typeCodes[each] === typeCode) ?? fail("has a local of an unknown type");
    for (let index = 0; index < count; index++) localTypes.push(type);
  }
  const body = list(undefined);
  if (at < bytes.length) fail("goes on after its end");
  return wasm.Func(code.name, parameters.length, result, localTypes, code.localNames, body, code.span);
}
