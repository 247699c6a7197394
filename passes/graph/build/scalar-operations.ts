/** Pascal's scalars in five kinds of register. A byte or a word is always held extended, by its sign, to an i32. */
import { type Integer, toInteger } from "../../../languages/facts/numbers.ts";
import type { Scalar } from "../../../languages/facts/representation.ts";
import * as cfg from "../../../languages/generated/Cfg.ts";
import type * as tree from "../../../languages/generated/Framed.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import type { GraphBuilder } from "./graph-builder.ts";

export const valueTypeOf = ({ real, bits }: Scalar): cfg.ValueType =>
  real ? (bits === 32 ? "f32" : bits === 64 ? "f64" : "f80") : bits === 64 ? "i64" : "i32";

export function cellOf(scalar: Scalar): cfg.CellType {
  if (scalar.bits === 8) return scalar.signed ? "i8" : "u8";
  if (scalar.bits === 16) return scalar.signed ? "i16" : "u16";
  return valueTypeOf(scalar);
}

/** The same bits, read as a signed number of the register's width. */
export function asSigned(value: Integer, type: cfg.ValueType): Integer {
  if (type === "i32") return Number(value) | 0;
  return Number.isSafeInteger(value) ? value : toInteger(BigInt.asIntN(64, BigInt(value)));
}

export class ScalarOperations {
  private readonly out: GraphBuilder;

  constructor(out: GraphBuilder) {
    this.out = out;
  }

  binary(operator: tree.BinaryOperator, scalar: Scalar, left: RegisterId, right: RegisterId, span: number): RegisterId {
    const type = valueTypeOf(scalar);
    switch (operator) {
      case "and":
      case "or":
      case "xor":
        return this.operate(operator, type, left, right, span);
      case "mod":
        return this.operate(scalar.signed ? "srem" : "urem", type, left, right, span);
      case "div": {
        const divide = scalar.real ? "fdiv" : scalar.signed ? "sdiv" : "udiv";
        return this.extend(this.operate(divide, type, left, right, span), scalar, span);
      }
      case "shr":
      case "sar": {
        // The operator, not the type, says what comes in from the left.
        const signed = operator === "sar";
        const bits = signed === scalar.signed ? left : this.extend(left, { ...scalar, signed }, span);
        return this.extend(this.operate(operator, type, bits, right, span), scalar, span);
      }
      case "add":
      case "sub":
      case "mul":
      case "shl":
        return this.extend(this.operate(operator, type, left, right, span), scalar, span);
    }
  }

  unary(operator: tree.UnaryOperator, scalar: Scalar, value: RegisterId, span: number): RegisterId {
    const { out } = this;
    const type = valueTypeOf(scalar);
    const apply = (operator: cfg.UnaryOperator): RegisterId =>
      out.value(cfg.Unary(out.registers.add(type), operator, type, value, span));
    switch (operator) {
      case "trunc":
      case "round":
        return this.change(operator, "i64", value, span);
      case "complement":
        return this.extend(apply("not"), scalar, span);
      case "abs": {
        if (scalar.real) return apply("fabs");
        if (!scalar.signed) return value;
        const [zero, negative] = [out.constants.int(type, 0, span), this.extend(apply("neg"), scalar, span)];
        return out.value(cfg.Select(out.registers.add(type), "lt", type, value, zero, negative, value, span));
      }
      case "neg":
      case "sqrt":
        return this.extend(apply(operator), scalar, span);
    }
  }

  convert(value: RegisterId, from: Scalar, to: Scalar, span: number): RegisterId {
    if (from === to) return value;
    if (from.real) return this.change(to.bits > from.bits ? "promote" : "demote", valueTypeOf(to), value, span);
    if (to.real) {
      if (from.bits === 64 && !from.signed) return this.unsignedToReal(value, valueTypeOf(to), span);
      return this.change("itof", valueTypeOf(to), this.widen(value, from, span), span);
    }
    if (to.bits === 64) return this.widen(value, from, span);
    const low = from.bits === 64 ? this.change("wrap", "i32", value, span) : value;
    const fits = from.bits < to.bits && (to.signed || !from.signed);
    return fits ? low : this.extend(low, to, span);
  }

  private widen(value: RegisterId, from: Scalar, span: number): RegisterId {
    return from.bits === 64 ? value : this.change(from.signed ? "sext32" : "zext32", "i64", value, span);
  }

  /** `itof` takes a QWord for negative if its top bit is set. */
  private unsignedToReal(value: RegisterId, type: cfg.ValueType, span: number): RegisterId {
    const { out } = this;
    const result = out.registers.add(type);
    const zero = out.constants.int("i64", 0, span);
    const [small, large, after] = [out.newBlock(), out.newBlock(), out.newBlock()];
    out.end(cfg.Branch("ge", "i64", value, zero, small, large, span));
    out.start(small, span);
    out.assign(result, this.change("itof", type, value, span), span);
    out.end(cfg.Jump(after, span));
    out.start(large, span);
    out.assign(result, this.largeToReal(value, type, span), span);
    out.start(after, span);
    return result;
  }

  /** An f80 is exact, and so can be put right. Otherwise halve, keeping the last bit so that it rounds the same way. */
  private largeToReal(value: RegisterId, type: cfg.ValueType, span: number): RegisterId {
    const { out } = this;
    if (type === "f80") {
      const wrapped = out.value(cfg.Real(out.registers.add(type), type, 2 ** 64, span));
      return this.operate("add", type, this.change("itof", type, value, span), wrapped, span);
    }
    const one = out.constants.int("i64", 1, span);
    const [high, low] = [this.operate("shr", "i64", value, one, span), this.operate("and", "i64", value, one, span)];
    const half = this.change("itof", type, this.operate("or", "i64", high, low, span), span);
    return this.operate("add", type, half, half, span);
  }

  /** Cuts an i32 to a narrow scalar's bits and extends it again. */
  private extend(value: RegisterId, scalar: Scalar, span: number): RegisterId {
    const extension = scalar.bits < 32 ? cells[cellOf(scalar)].extension : null;
    return extension === null ? value : this.change(extension, "i32", value, span);
  }

  private operate(
    operator: cfg.BinaryOperator,
    type: cfg.ValueType,
    left: RegisterId,
    right: RegisterId,
    span: number,
  ): RegisterId {
    return this.out.value(cfg.Binary(this.out.registers.add(type), operator, type, left, right, span));
  }

  private change(conversion: cfg.Conversion, type: cfg.ValueType, value: RegisterId, span: number): RegisterId {
    return this.out.value(cfg.Convert(this.out.registers.add(type), conversion, type, value, span));
  }
}
