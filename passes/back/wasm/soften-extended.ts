/**
 * c: f80 := a * b  =>  c_mantissa: i64 := call SoftMultiply(a_mantissa, a_head, b_mantissa, b_head); c_head := [SoftHead]
 *
 * WebAssembly has no 80-bit reals, so each becomes two integers: its mantissa, and its head, which is the sign and the
 * exponent. A routine can return only one of them, and leaves the other in a global. This comes after the optimisers, so
 * that they fold and move an Extended as one value, and after `pass-extended-by-address`, so that no call carries one.
 */

import { toInteger } from "../../../languages/facts/numbers.ts";
import * as graph from "../../../languages/generated/NarrowCalls.ts";
import { Softened } from "../../../languages/generated/Softened.ts";
import { isVectorInstruction, type VectorInstruction } from "../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { origin } from "../../../languages/kit/node.ts";
import { fromLiteral } from "../../../languages/reals/literals.ts";
import { streamingPass } from "../../driver/pass.ts";
import { Registers } from "../../graph/kit/editing.ts";
import { eachRoutine } from "../../graph/kit/routine-pass.ts";

export const softenExtended = streamingPass({
  name: "soften-extended",
  summary: "Turns each Extended into two integers, and its arithmetic into calls of the runtime.",
  from: graph.NarrowCalls,
  to: Softened,
  start: (tables) =>
    eachRoutine(tables, (routine: graph.Routine) =>
      routine.registerTypes.includes("f80") ? new Softener(routine).softened() : routine,
    ),
});

const signBit = 0x8000;
const headOffset = 8;

const routines: Readonly<Partial<Record<graph.BinaryOperator | graph.Conversion, string>>> = {
  ...{ add: "Add", sub: "Subtract", mul: "Multiply", fdiv: "Divide" },
  ...{ itof: "FromInteger", promote: "FromDouble", trunc: "Trunc", round: "Round" },
};

/** The register of an f80 goes on to hold its mantissa. */
class Softener {
  private readonly routine: graph.Routine;
  private readonly registers: Registers;
  private readonly heads = new Map<RegisterId, RegisterId>();
  private body: graph.Instruction[] = [];

  constructor(routine: graph.Routine) {
    this.routine = routine;
    this.registers = new Registers(routine);
    for (const [register, type] of routine.registerTypes.entries()) {
      if (type !== "f80") continue;
      const name = routine.registerNames[register];
      this.registers.types[register] = "i64";
      this.heads.set(register, this.registers.add("i32", name && `${name}_head`));
    }
  }

  softened(): graph.Routine {
    const blocks = this.routine.blocks.map((block) => {
      this.body = [];
      for (const instruction of block.body) {
        origin.span = instruction.span;
        this.body.push(...this.soften(instruction));
      }
      origin.span = block.end.span;
      return { ...block, end: block.end.kind === "Branch" ? this.comparison(block.end) : block.end, body: this.body };
    });
    return { ...this.routine, registerTypes: this.registers.types, registerNames: this.registers.names, blocks };
  }

  private soften(node: graph.Instruction): graph.Instruction[] {
    if (isVectorInstruction(node)) return [node];
    if (node.kind === "Compare") return [this.comparison(node)];
    if (node.kind === "Store" && node.cell === "f80") {
      const { address, offset, value } = node;
      return [{ ...node, cell: "i64" }, graph.Store("u16", address, offset + headOffset, this.head(value))];
    }
    if (node.kind === "Convert" && this.heads.has(node.value)) {
      const name = routines[node.conversion] ?? (node.type === "f32" ? "ToSingle" : "ToDouble");
      return [graph.Call(node.to, `System.Soft${name}`, this.parts(node.value))];
    }
    return node.kind !== "Store" && node.to !== null && this.heads.has(node.to) ? this.define(node.to, node) : [node];
  }

  private define(to: RegisterId, node: Exclude<graph.Instruction, VectorInstruction>): graph.Instruction[] {
    const head = this.head(to);
    switch (node.kind) {
      case "Real": {
        const bits = fromLiteral(node.value);
        return [graph.Int(to, "i64", toInteger(BigInt.asIntN(64, bits))), graph.Int(head, "i32", Number(bits >> 64n))];
      }
      case "Copy":
        return [node, graph.Copy(head, this.head(node.from))];
      case "Load":
        return [{ ...node, cell: "i64" }, graph.Load(head, "u16", node.address, node.offset + headOffset)];
      case "Binary":
        return this.call(to, routines[node.operator], [...this.parts(node.left), ...this.parts(node.right)]);
      case "Unary": {
        if (node.operator === "sqrt") return this.call(to, "Sqrt", this.parts(node.value));
        const [operator, bits] =
          node.operator === "neg" ? (["xor", signBit] as const) : (["and", signBit - 1] as const);
        const mask = this.value("i32", (mask) => graph.Int(mask, "i32", bits));
        return [graph.Copy(to, node.value), graph.Binary(head, operator, "i32", this.head(node.value), mask)];
      }
      case "Convert": {
        const isSingle = this.registers.types[node.value] === "f32";
        const from = isSingle
          ? this.value("f64", (wide) => graph.Convert(wide, "promote", "f64", node.value))
          : node.value;
        return this.call(to, routines[node.conversion], [from]);
      }
      case "Int":
      case "SymbolAddress":
      case "SlotAddress":
      case "ThreadAddress":
      case "Compare":
      case "Select":
      case "Store":
      case "Call":
      case "CallIndirect":
        throw new Error(`a ${node.kind} gives an f80`);
    }
  }

  /** The runtime gives -1, 0, 1 or NaN, which stands to zero as the left operand does to the right. */
  private comparison<Test extends graph.Compare | graph.Branch>(test: Test): Test {
    if (test.type !== "f80") return test;
    const args = [...this.parts(test.left), ...this.parts(test.right)];
    const left = this.value("f64", (order) => graph.Call(order, "System.SoftOrder", args));
    return { ...test, type: "f64", left, right: this.value("f64", (zero) => graph.Real(zero, "f64", 0)) };
  }

  private call(to: RegisterId, name: string | undefined, args: RegisterId[]): graph.Instruction[] {
    const address = this.registers.add("i32");
    return [
      graph.Call(to, `System.Soft${name}`, args),
      graph.SymbolAddress(address, "System.SoftHead"),
      graph.Load(this.head(to), "i32", address, 0),
    ];
  }

  private value(type: graph.ValueType, define: (to: RegisterId) => graph.Instruction): RegisterId {
    const to = this.registers.add(type);
    this.body.push(define(to));
    return to;
  }

  private head(register: RegisterId): RegisterId {
    return this.heads.get(register) ?? register;
  }

  private parts(register: RegisterId): RegisterId[] {
    return [register, this.head(register)];
  }
}
