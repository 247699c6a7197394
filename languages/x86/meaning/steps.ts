/** The meaning of each instruction that does not transfer control. */

import * as x86 from "../../generated/AnyX86.ts";
import { isReal, isSse, isXmm, rax, rdx, rsp, sizeOf } from "../registers.ts";
import { binary, compare, convert, wide } from "./arithmetic.ts";
import { locator, type Read, reader, writer } from "./operands.ts";
import { packedStep, vectorMove } from "./packed.ts";
import { codeOf, first, type Processor, second, spoiled } from "./processor.ts";
import { x87Step } from "./x87.ts";

export type Step = (p: Processor) => void;

const stackTop = (offset: number): x86.Memory => x86.Memory(rsp, null, 1, null, offset, 0);

const isRegister = (operand: x86.Operand): operand is x86.Register =>
  operand.kind === "Physical" || operand.kind === "Virtual";

/** Most instructions set a register, and take fewer calls of closures here than the general way below. */
function intoRegister(type: x86.MachineType, to: x86.Register, from: x86.Operand): Step {
  const [target, isWide] = [codeOf(to), sizeOf[type] === 8];
  const [source, read] = isRegister(from) ? [codeOf(from), null] : [0, reader(from, type, second)];
  return (p) => {
    const cell = read === null ? p.cellAt(source) : read(p);
    p.cells.set(p.cellAt(target), p.cells.low(cell), isWide ? p.cells.high(cell) : 0);
  };
}

/** Null for an instruction that has to do with calls. */
export function stepOf(node: x86.Instruction): Step | null {
  const move = (type: x86.MachineType, to: x86.Place, read: Read): Step => {
    const write = writer(to, type);
    return (p) => write(p, read(p));
  };
  const value = (operand: x86.Operand, type: x86.MachineType): Read => reader(operand, type, second);
  /** The result is in a cell of its own. */
  const combined = (
    operator: x86.BinaryOperator,
    type: x86.MachineType,
    left: x86.Operand,
    right: x86.Operand,
  ): Read => {
    const [readLeft, readRight, keepsFlags] = [reader(left, type, first), value(right, type), isReal(type)];
    return (p) => {
      const cell = readLeft(p);
      p.cells.set(first, p.cells.low(cell), p.cells.high(cell));
      binary(p.cells, operator, type, first, readRight(p));
      if (!keepsFlags) p.flags = spoiled;
      return first;
    };
  };

  switch (node.kind) {
    case "Move":
      if (node.type === "v128") return vectorMove(node);
      if (isRegister(node.to)) return intoRegister(node.type, node.to, node.from);
      return move(node.type, node.to, value(node.from, node.type));
    case "Lea":
      return move(node.type, node.to, locator(node.address));
    case "Binary":
      return move(node.type, node.to, combined(node.operator, node.type, node.to, node.from));
    case "Scale":
      return move(node.type, node.to, combined("mul", node.type, node.from, x86.Immediate(node.factor)));
    case "Unary":
      return move(
        node.type,
        node.to,
        combined("sub", node.type, x86.Immediate(node.operator === "neg" ? 0 : -1), node.to),
      );
    case "Clear":
      if (node.to.kind === "Virtual" ? isSse(node.to.type) : isXmm(node.to.number))
        return (p) => p.cells.clear(p.cellOf(node.to));
      return move("i64", node.to, combined("xor", "i64", node.to, node.to));
    case "SpreadSign":
      return move(node.type, rdx, combined("sar", node.type, rax, x86.Immediate(63)));
    case "Convert": {
      const read = value(node.from, node.fromType);
      return move(node.type, node.to, (p) => {
        convert(p.cells, node, first, read(p));
        return first;
      });
    }
    case "Wide": {
      const read = value(node.by, node.type);
      return (p) => {
        wide(p.cells, node, read(p));
        p.flags = spoiled;
      };
    }
    case "Compare": {
      const { operator, type, left, right } = node;
      const readLeft = operator === "test" ? combined("and", type, left, right) : reader(left, type, first);
      const readRight = value(operator === "test" ? x86.Immediate(0) : right, type);
      return (p) => {
        p.flags = compare(p.cells, type, readLeft(p), readRight(p));
      };
    }
    case "SetIf":
      return (p) => {
        const cell = p.cellOf(node.to);
        p.cells.set(cell, (p.cells.low(cell) & ~0xff) | Number(p.holds(node.condition)), p.cells.high(cell));
      };
    case "MoveIf": {
      const read = value(node.from, node.type);
      return move(node.type, node.to, (p) => {
        const from = read(p);
        return p.holds(node.condition) ? from : p.cellOf(node.to);
      });
    }
    case "Push":
    case "Pop": {
      const copy =
        node.kind === "Push"
          ? move("i64", stackTop(-8), value(node.from, "i64"))
          : move("i64", node.to, value(stackTop(0), "i64"));
      const change = node.kind === "Push" ? -8 : 8;
      return (p) => {
        copy(p);
        p.stackPointer += change;
      };
    }
    case "Packed":
    case "PackedConvert":
    case "PackedShift":
    case "Shuffle":
    case "SignMask":
      return packedStep(node);
    case "X87Load":
    case "X87Store":
    case "X87Operate":
    case "X87Compare":
      return x87Step(node);
    case "Receive":
    case "Invoke":
    case "Call":
      return null;
  }
}
