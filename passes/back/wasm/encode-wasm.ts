/**
 * (br_if $done (i32.eqz (local.get $n)))   =>   20 00 45 0d 01
 *
 * A tree is its operands and then its operator, and a label is the number of constructs between it and the branch.
 * This comes before `link-wasm`, so that the runtime can be stored as bytes. Numbers that the linker gives are left out
 * rather than padded, so that it can write each in the fewest bytes.
 */

import * as wasm from "../../../languages/generated/LocalsShared.ts";
import * as encoded from "../../../languages/generated/WasmEncoded.ts";
import { refuse } from "../../../languages/kit/diagnostics.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { numberOf } from "../../../languages/reals/literals.ts";
import { ByteWriter } from "../../../languages/wasm/byte-writer.ts";
import {
  cellOpcodes,
  constOpcodes,
  emptyBlockType,
  opcodes,
  operationOf,
  typeCodes,
} from "../../../languages/wasm/opcodes.ts";
import { laneOpcodes, simdOpcodes, simdOperationOf } from "../../../languages/wasm/simd.ts";
import { signatureText, typeOf } from "../../../languages/wasm/types.ts";
import { streamingPass } from "../../driver/pass.ts";
import { branchHintsOf } from "./branch-hints.ts";

export const encodeWasm = streamingPass({
  name: "encode-wasm",
  summary: "Writes each routine in WebAssembly's binary format.",
  from: wasm.LocalsShared,
  to: encoded.WasmEncoded,
  start({ name, span }) {
    const out = new ByteWriter();
    return {
      tables: encoded.Program(name, [], span),
      map: (definition) => [
        definition.kind === "Data" ? definition : withinLimits(definition, encode(definition, out)),
      ],
    };
  },
});

/** The limits that browsers and Node agree on. */
const most = { parameters: 1000, locals: 50_000, "bytes of code": 7_654_321 } as const;
const longestNumber = 5;

function withinLimits({ name, parameterCount, localTypes, span }: wasm.Func, code: encoded.Code): encoded.Code {
  const check = (what: keyof typeof most, count: number): void => {
    if (count > most[what])
      refuse(
        "routine-too-large",
        `${name} needs ${count} ${what}, and WebAssembly allows ${most[what]}; split it`,
        span,
      );
  };
  check("parameters", parameterCount);
  check("locals", localTypes.length);
  check("bytes of code", code.bytes.length + longestNumber * code.references.length);
  return code;
}

export function encode(func: wasm.Func, out: ByteWriter): encoded.Code {
  const { localTypes, parameterCount } = func;
  const references: encoded.Reference[] = [];
  const marks: number[] = [];
  const spans: number[] = [];
  const depths = new Map<LabelId, number>();
  const hints = branchHintsOf(func);
  let depth = 0;

  /** A long opcode is a prefix, and then a number. */
  function writeOpcode(opcode: number): void {
    out.byte(opcode > 0xff ? opcode >> 8 : opcode);
    if (opcode > 0xff) out.unsigned(opcode & 0xff);
  }

  function instruction(opcode: number, immediate: number): void {
    writeOpcode(opcode);
    out.unsigned(immediate);
  }

  function branch(node: wasm.If | wasm.BrIf, opcode: number, immediate: number): void {
    const isLikely = hints.get(node);
    expression(node.condition);
    if (isLikely !== undefined) references.push(encoded.BranchHint(out.length + 1, isLikely, 0));
    instruction(opcode, immediate);
  }

  const distanceTo = (label: LabelId): number => depth - (depths.get(label) ?? Number.NaN);

  /** A statement is marked where it starts, and what may fault or call is marked again after its operands. */
  function mark({ span }: wasm.Statement | wasm.Expr): void {
    if (span === spans[spans.length - 1]) return;
    marks.push(out.length);
    spans.push(span);
  }

  function list(statements: readonly wasm.Statement[]): void {
    depth++;
    for (const each of statements) {
      mark(each);
      statement(each);
    }
    depth--;
  }

  function statement(node: wasm.Statement): void {
    switch (node.kind) {
      case "LocalSet":
        expression(node.value);
        instruction(opcodes.localSet, node.local);
        break;
      case "SetStackPointer":
        expression(node.value);
        instruction(opcodes.globalSet, 0);
        break;
      case "LinearStore":
        expression(node.address);
        expression(node.value);
        mark(node);
        instruction(cellOpcodes[node.cell].store, cellOpcodes[node.cell].align);
        out.unsigned(node.offset);
        break;
      case "Drop":
        expression(node.value);
        if (typeOf(node.value, localTypes) !== null) out.byte(opcodes.drop);
        break;
      case "Block":
      case "Loop":
        instruction(node.kind === "Block" ? opcodes.block : opcodes.loop, emptyBlockType);
        depths.set(node.label, depth + 1);
        list(node.body);
        out.byte(opcodes.end);
        break;
      case "If":
        branch(node, opcodes.if, emptyBlockType);
        list(node.whenTrue);
        if (node.whenFalse.length > 0) out.byte(opcodes.else);
        list(node.whenFalse);
        out.byte(opcodes.end);
        break;
      case "Br":
        instruction(opcodes.br, distanceTo(node.label));
        break;
      case "BrIf":
        branch(node, opcodes.brIf, distanceTo(node.label));
        break;
      case "BrTable":
        expression(node.index);
        // The last label serves as the default.
        instruction(opcodes.brTable, node.labels.length - 1);
        for (const label of node.labels) out.unsigned(distanceTo(label));
        break;
      case "Return":
        if (node.value) expression(node.value);
        out.byte(opcodes.return);
        break;
      case "Unreachable":
        out.byte(opcodes.unreachable);
        break;
      default:
        node satisfies never;
    }
  }

  function expression(node: wasm.Expr): void {
    switch (node.kind) {
      case "Int":
        out.byte(constOpcodes[node.type]);
        typeof node.value === "number" && node.value === (node.value | 0)
          ? out.signed(node.value)
          : out.signedWide(BigInt(node.value));
        break;
      case "Real":
        out.byte(constOpcodes[node.type]);
        out.real(node.type === "f32" ? 4 : 8, numberOf(node.value));
        break;
      case "Address":
        out.byte(constOpcodes.i32);
        references.push(encoded.AddressConstant(out.length, node.name, node.addend, 0));
        break;
      case "LocalGet":
        instruction(opcodes.localGet, node.local);
        break;
      case "StackPointer":
        instruction(opcodes.globalGet, 0);
        break;
      case "Unary":
        expression(node.value);
        operation(node);
        break;
      case "Binary":
        expression(node.left);
        expression(node.right);
        if (/^(div|rem)_/.test(node.operator)) mark(node);
        operation(node);
        break;
      case "Select":
        [node.whenTrue, node.whenFalse, node.condition].forEach(expression);
        out.byte(opcodes.select);
        break;
      case "Simd":
        node.operands.forEach(expression);
        simdOperation(node);
        break;
      case "Lane":
        expression(node.value);
        instruction(laneOpcodes[node.shape], node.lane);
        break;
      case "VectorConstant":
        writeOpcode(simdOpcodes.constant);
        out.raw(node.bytes);
        break;
      case "LinearLoad":
        expression(node.address);
        mark(node);
        instruction(cellOpcodes[node.cell].load, cellOpcodes[node.cell].align);
        out.unsigned(node.offset);
        break;
      case "Call":
        node.args.forEach(expression);
        mark(node);
        out.byte(opcodes.call);
        references.push(encoded.FunctionIndex(out.length, node.name, signatureOf(node), 0));
        break;
      case "CallIndirect":
        node.args.forEach(expression);
        expression(node.address);
        mark(node);
        out.byte(opcodes.callIndirect);
        references.push(encoded.TypeIndex(out.length, signatureOf(node), 0));
        out.unsigned(0);
        break;
      default:
        node satisfies never;
    }
  }

  function operation({ type, operator }: wasm.Unary | wasm.Binary): void {
    const opcode = operationOf(type, operator)?.opcode;
    if (opcode === undefined) throw new Error(`WebAssembly has no ${type}.${operator}`);
    writeOpcode(opcode);
  }

  function simdOperation(node: wasm.Simd): void {
    const found = simdOperationOf(node);
    if (found === undefined) throw new Error(`WebAssembly has no ${node.shape}.${node.operator}`);
    writeOpcode(found.opcode);
    for (const byte of found.immediate) out.byte(byte);
  }

  const signatureOf = ({ args, result }: wasm.Call | wasm.CallIndirect): string =>
    signatureText(
      args.map((argument) => typeOf(argument, localTypes)),
      result,
    );

  out.vector(localTypes.slice(parameterCount), (type) => {
    out.unsigned(1);
    out.byte(typeCodes[type]);
  });
  list(func.body);
  out.byte(opcodes.end);
  const signature = signatureText(localTypes.slice(0, parameterCount), func.result);
  return encoded.Code(func.name, signature, func.localNames, out.take(), references, marks, spans, func.span);
}
