import type * as x86 from "../../../../languages/generated/Selected.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { rax, rdx, sizeOf } from "../../../../languages/x86/registers.ts";
import { unliftable } from "../unliftable.ts";
import type { Operands } from "./operands.ts";

type Halves = readonly [inRax: RegisterId, inRdx: RegisterId];

/** Multiplication and division on rdx:rax. The graph has no integer that wide, so it matters how rdx was made. */
export class WideUnit {
  private readonly operands: Operands;
  private readonly zeros = new Set<RegisterId>();
  /** For each value that `cdq` or `cqo` gave, the value of rax that it was given. */
  private readonly signs = new Map<RegisterId, RegisterId>();

  constructor(operands: Operands) {
    this.operands = operands;
  }

  noteZero(value: RegisterId): void {
    this.zeros.add(value);
  }

  spreadSign({ type }: x86.SpreadSign): void {
    const { out, registers } = this.operands;
    const sign = out.binaryWith("sar", registers.read(rax, type), 8 * sizeOf[type] - 1);
    this.signs.set(sign, registers.valueOf(rax));
    registers.write(rdx, type, sign);
  }

  operate(node: x86.Wide): void {
    const { operator, type } = node;
    const { registers } = this.operands;
    const [low, by] = [registers.read(rax, type), this.operands.read(node.by, type)];
    const [inRax, inRdx] =
      operator === "mul" || operator === "imul" ? this.multiply(node, low, by) : this.divide(node, low, by);
    registers.write(rax, type, inRax);
    registers.write(rdx, type, inRdx);
  }

  private multiply({ operator, type }: x86.Wide, low: RegisterId, by: RegisterId): Halves {
    const { out } = this.operands;
    if (type === "i64")
      return [out.binary("mul", low, by), out.binary(operator === "imul" ? "smulhi" : "umulhi", low, by)];
    const extension = operator === "imul" ? "sext32" : "zext32";
    const product = out.binary("mul", out.convert(extension, "i64", low), out.convert(extension, "i64", by));
    return [out.reinterpret("i32", product), out.reinterpret("i32", out.binaryWith("shr", product, 32))];
  }

  /** It faults if the divisor is zero or the quotient does not fit, and so does the graph's division. */
  private divide({ operator, type }: x86.Wide, low: RegisterId, by: RegisterId): Halves {
    const { out, registers } = this.operands;
    const isSigned = operator === "idiv";
    const divided = (dividend: RegisterId, divisor: RegisterId): Halves => [
      out.binary(isSigned ? "sdiv" : "udiv", dividend, divisor),
      out.binary(isSigned ? "srem" : "urem", dividend, divisor),
    ];
    const high = registers.valueOf(rdx);
    const isSpread = this.signs.get(high) === registers.valueOf(rax) && out.types[high] === type;
    if (isSigned ? isSpread : this.zeros.has(high)) return divided(low, by);
    if (type === "i64") unliftable("a dividend may need all 128 bits of rdx:rax");

    const extension = isSigned ? "sext32" : "zext32";
    const upper = out.binaryWith("shl", out.convert("zext32", "i64", registers.read(rdx, type)), 32);
    const dividend = out.binary("or", upper, out.convert("zext32", "i64", low));
    const [quotient, remainder] = divided(dividend, out.convert(extension, "i64", by));
    const narrow = out.reinterpret("i32", quotient);
    const fits = out.truth(out.comparison("eq", out.convert(extension, "i64", narrow), quotient));
    // Dividing by that truth changes nothing, or faults.
    return [out.binary("udiv", narrow, fits), out.reinterpret("i32", remainder)];
  }
}
