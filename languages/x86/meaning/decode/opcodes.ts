/** What each opcode means, by the processor's manual. It shares no table with the encoder, which it is there to check. */
import { toInteger } from "../../../facts/numbers.ts";
import * as x86 from "../../../generated/AnyX86.ts";
import type { Reader } from "./reader.ts";

const sse = 16;
const conditions = [null, null, "b", "ae", "e", "ne", "be", "a", null, null, null, null, "l", "ge", "le", "g"] as const;
const arithmetic = ["add", "or", null, null, "and", "sub", "xor", "cmp"] as const;
const shifts = [null, null, null, null, "shl", "shr", null, "sar"] as const;
const realOperators: Readonly<Record<number, x86.BinaryOperator | undefined>> = {
  3924: "and",
  3926: "or",
  3927: "xor",
  3928: "add",
  3929: "mul",
  3932: "sub",
  3934: "div",
  4034: "equal",
};

const unknown = (r: Reader): never => r.fail("an unknown instruction");

export const conditionOf = (r: Reader, opcode: number): x86.Condition => conditions[opcode & 15] ?? unknown(r);

function arithmeticOf(r: Reader, number: number, to: x86.Place, from: x86.Operand): x86.Instruction {
  const operator = arithmetic[number] ?? unknown(r);
  if (operator === "cmp") return x86.Compare(operator, r.integerType, to, from);
  return operator === "xor" && r.integerType === "i32" && to.kind === "Physical" && to === from
    ? x86.Clear(to)
    : x86.Binary(operator, r.integerType, to, from);
}

/** Any instruction that neither jumps nor uses SSE registers. */
export function integerInstruction(r: Reader, opcode: number): x86.Instruction {
  const type = r.integerType;
  if (opcode >> 3 === 0x50 >> 3) return x86.Push(r.registerInOpcode(opcode));
  if (opcode >> 3 === 0x58 >> 3) return x86.Pop(r.registerInOpcode(opcode));
  if (opcode >> 3 === 0xb8 >> 3)
    return x86.Move(type, r.registerInOpcode(opcode), type === "i64" ? quadword(r) : r.constant(4));
  if (opcode === 0x99) return x86.SpreadSign(type);
  if (opcode === 0xe8) {
    const target = r.constant(4, true);
    return target.kind === "SymbolAddress" ? x86.Call(target, [], 0, null) : unknown(r);
  }

  const { extension, reg, rm } = r.modrm();
  if (opcode < 0x40 && (opcode & 7) === 1) return arithmeticOf(r, opcode >> 3, rm, reg);
  if (opcode < 0x40 && (opcode & 7) === 3) return arithmeticOf(r, opcode >> 3, reg, rm);
  if (opcode >> 4 === 0x0f4) return x86.MoveIf(conditionOf(r, opcode), type, reg, rm);
  if (opcode >> 4 === 0x0f9 && rm.kind === "Physical") return x86.SetIf(conditionOf(r, opcode), r.asByte(rm));
  switch (opcode) {
    case 0x63:
      return x86.Convert("signed", type, reg, "i32", rm);
    case 0x69:
    case 0x6b:
      return x86.Scale(type, reg, rm, r.signed(opcode === 0x69 ? 4 : 1));
    case 0x81:
    case 0x83:
      return arithmeticOf(r, extension, rm, r.constant(opcode === 0x81 ? 4 : 1));
    case 0x85:
      return x86.Compare("test", type, rm, reg);
    case 0x88:
      return x86.Move("i8", rm, r.asByte(reg));
    case 0x89:
      return x86.Move(type, rm, reg);
    case 0x8b:
      return x86.Move(type, reg, rm);
    case 0x8d:
      return rm.kind === "Memory" ? x86.Lea(type, reg, rm) : unknown(r);
    case 0xc1:
    case 0xd3:
      return x86.Binary(
        shifts[extension] ?? unknown(r),
        type,
        rm,
        opcode === 0xc1 ? r.constant(1) : x86.Physical(1, ""),
      );
    case 0xc6:
      return x86.Move("i8", rm, r.constant(1));
    case 0xc7:
      return x86.Move(type, rm, r.constant(type === "i16" ? 2 : 4));
    case 0xf7: {
      const operator = (["test", null, "not", "neg", "mul", "imul", "div", "idiv"] as const)[extension] ?? unknown(r);
      if (operator === "test") return x86.Compare(operator, type, rm, r.constant(4));
      return operator === "not" || operator === "neg" ? x86.Unary(operator, type, rm) : x86.Wide(operator, type, rm);
    }
    case 0xff:
      return extension === 2 ? x86.Call(rm, [], 0, null) : unknown(r);
    case 0x0faf:
      return x86.Binary("mul", type, reg, rm);
    case 0x0fb6:
    case 0x0fbe:
      return x86.Convert(opcode & 8 ? "signed" : "unsigned", type, reg, "i8", r.asByte(rm));
    case 0x0fb7:
    case 0x0fbf:
      return x86.Convert(opcode & 8 ? "signed" : "unsigned", type, reg, "i16", rm);
    default:
      return unknown(r);
  }
}

function quadword(r: Reader): x86.Immediate {
  const low = BigInt(r.signed(4) >>> 0);
  return x86.Immediate(toInteger((BigInt(r.signed(4)) << 32n) + low));
}

/** Null if the opcode is not one of SSE's scalar ones. */
export function realInstruction(r: Reader, opcode: number): x86.Instruction | null {
  const isScalar = r.prefix === 0xf2 || r.prefix === 0xf3;
  const type = r.prefix === 0xf3 ? "f32" : "f64";
  const integer = r.integerType === "i64" ? "i64" : "i32";
  const operands = (isRight: boolean, regBank: number = sse, rmBank: number = sse): ReturnType<Reader["modrm"]> =>
    isRight ? r.modrm(regBank, rmBank) : unknown(r);
  const operator = realOperators[opcode];
  if (operator !== undefined) {
    const { reg, rm } = operands(isScalar || opcode < 0x0f58);
    if (operator === "equal" && r.byte() !== 0) unknown(r);
    return operator === "xor" && reg === rm ? x86.Clear(reg) : x86.Binary(operator, type, reg, rm);
  }
  switch (opcode) {
    case 0x0f10:
    case 0x0f11: {
      const { reg, rm } = operands(isScalar);
      return opcode === 0x0f11 ? x86.Move(type, rm, reg) : x86.Move(type, reg, rm);
    }
    case 0x0f2a: {
      const { reg, rm } = operands(isScalar, sse, 0);
      return x86.Convert("itof", type, reg, integer, rm);
    }
    case 0x0f2c:
    case 0x0f2d: {
      const { reg, rm } = operands(isScalar, 0, sse);
      return x86.Convert(opcode === 0x0f2c ? "trunc" : "round", integer, reg, type, rm);
    }
    case 0x0f2e: {
      const { reg, rm } = operands(!isScalar);
      return x86.Compare("cmp", r.prefix === 0x66 ? "f64" : "f32", reg, rm);
    }
    case 0x0f51:
    case 0x0f5a: {
      const { reg, rm } = operands(isScalar);
      if (opcode === 0x0f51) return x86.Convert("sqrt", type, reg, type, rm);
      return x86.Convert("resize", type === "f32" ? "f64" : "f32", reg, type, rm);
    }
    case 0x0f6e:
    case 0x0f7e: {
      const { reg, rm } = operands(r.prefix === 0x66, sse, 0);
      const real = integer === "i64" ? "f64" : "f32";
      if (opcode === 0x0f6e) return x86.Convert("bits", real, reg, integer, rm);
      return rm.kind === "Physical" ? x86.Convert("bits", integer, rm, real, reg) : unknown(r);
    }
    default:
      return null;
  }
}
