/** A reduction in a vector loop: each lane gathers its own rounds, and the lanes are combined once the loop is over. */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { widthOf } from "../../../../languages/graph/values.ts";
import { vectors } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { type Interval, signedBits, union, unsignedBits } from "../../analysis/intervals.ts";
import type { Emitter } from "../../kit/emitter.ts";
import type { Guard } from "../guard/guard.ts";
import type { Lanes } from "./lanes.ts";
import { tooWide } from "./obstacle.ts";
import type { Reduction } from "./reductions.ts";
import type { Term } from "./terms.ts";
import type { VectorCode, Vectors } from "./vector-code.ts";
import { type Fit, fitOf, integerVector } from "./widths.ts";

export class Accumulator {
  private readonly reduction: Reduction;
  private readonly guard: Guard;
  private readonly fit: Fit;
  private readonly type: ssa.VectorType;
  private readonly operator: ssa.VectorOperator;
  private readonly registers: Vectors;

  /** Adds the round's work to the loop. If that may end before it has done a round, `mayBeIdle` is true. */
  constructor(reduction: Reduction, guard: Guard, code: VectorCode, lanes: Lanes, mayBeIdle: boolean) {
    const { operator, operand, variable, narrowing } = reduction;
    const { out, forecast } = guard;
    this.reduction = reduction;
    this.guard = guard;
    this.fit = lanesFor(reduction, code.leastBits, mayBeIdle);
    const { bits, isSigned } = this.fit;
    const type = integerVector(bits);
    this.type = type;
    this.operator = operator === "min" || operator === "max" ? `${isSigned ? "s" : "u"}${operator}` : operator;
    if (narrowing)
      guard.require("eq", forecast.of(variable.register), this.wrapped(forecast.of(variable.register), out));

    const { low, high } = isSigned ? signedBits(bits) : unsignedBits(bits);
    const [identity] = code.constant(
      type,
      operator === "min" ? high : operator === "max" ? low : operator === "and" ? -1 : 0,
    );
    const parts = operator === "add" ? partialSums(operand, bits, code, lanes) : lanes.of(operand, bits);
    // Two chains of additions keep the processor busier than one.
    const halves = parts.length < 2 ? [parts] : [parts.slice(0, parts.length / 2), parts.slice(parts.length / 2)];
    this.registers = halves.map((half) => {
      const register = out.editor.fresh(type, code.nameOf(variable.register));
      out.copy(register, identity);
      code.body.copy(register, code.folded(this.operator, type, [...half, register]));
      return register;
    });
  }

  /** The variable's value after the loop. */
  result(after: Emitter): RegisterId {
    const { operator, type } = this;
    const { laneCount, scalar } = vectors[type];
    const all = this.registers.reduce((left, right) =>
      after.define(type, (to, span) => ssa.VectorBinary(to, operator, type, left, right, span)),
    );
    let result = this.guard.forecast.of(this.reduction.variable.register);
    for (let lane = 0; lane < laneCount; lane++) {
      const bits = after.define(scalar, (to, span) => ssa.ExtractLane(to, type, all, lane, span));
      result = this.combined(
        result,
        after.extended(bits, this.fit.bits, this.fit.isSigned, after.integerTypeOf(result)),
        after,
      );
    }
    return this.wrapped(result, after);
  }

  private combined(left: RegisterId, right: RegisterId, out: Emitter): RegisterId {
    const {
      operator,
      isUnsigned,
      variable: { type },
    } = this.reduction;
    if (operator !== "min" && operator !== "max") return out.binary(operator, left, right);
    const relation = isUnsigned ? "ult" : "lt";
    const [whenLess, otherwise] = operator === "min" ? [left, right] : [right, left];
    return out.define(type, (to, span) => ssa.Select(to, relation, type, left, right, whenLess, otherwise, span));
  }

  private wrapped(value: RegisterId, out: Emitter): RegisterId {
    const { narrowing } = this.reduction;
    return narrowing ? out.extended(value, narrowing.bits, narrowing.range.low < 0, out.integerTypeOf(value)) : value;
  }
}

function lanesFor(
  { operator, operand, variable, narrowing, isUnsigned }: Reduction,
  least: number,
  mayBeIdle: boolean,
): Fit {
  const width = widthOf(variable.type);
  if (operator !== "min" && operator !== "max")
    return { bits: Math.max(narrowing?.bits ?? width, least), isSigned: false };
  // A lane that has met no value still holds the identity, which must then lose to the variable.
  const range: Interval = mayBeIdle ? union(operand.range, variable.range) : operand.range;
  const fit = isUnsigned && range.low < 0 ? { bits: width, isSigned: false } : fitOf(range, least);
  return fit.bits < 64 ? fit : tooWide("it compares integers of 64 bits");
}

/** Small values are added while they are narrow, so that fewer vectors must be widened. */
function partialSums(operand: Term, bits: number, code: VectorCode, lanes: Lanes): Vectors {
  const { low, high } = operand.range;
  const total = { low: low * code.rounds, high: high * code.rounds };
  let width = fitOf(total, code.leastBits).bits;
  if (width >= bits) return lanes.of(operand, bits);
  let parts = lanes.of(operand, width);
  for (; width < bits; width *= 2)
    parts = code.widen(low < 0 ? "sext" : "zext", integerVector(2 * width), [
      code.folded("add", integerVector(width), parts),
    ]);
  return parts;
}
