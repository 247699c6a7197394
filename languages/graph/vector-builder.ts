/** Writes vector instructions for a machine's, whose registers are 16 bytes of no one type. */
import { toInteger } from "../facts/numbers.ts";
import * as graph from "../generated/AnyGraph.ts";
import type { RegisterId } from "../kit/ids.ts";
import { vectors } from "./vectors.ts";

/** The type of a graph's register that stands for one of those. */
export const untypedVector = "i64x2";

export interface Output {
  readonly types: readonly graph.RegisterType[];
  /** Adds an instruction that sets a new register. */
  define(type: graph.RegisterType, instruction: (to: RegisterId) => graph.Instruction): RegisterId;
}

/** Each method takes its vectors as whatever type it needs. */
export class VectorBuilder {
  private readonly out: Output;

  constructor(out: Output) {
    this.out = out;
  }

  as(type: graph.VectorType, value: RegisterId): RegisterId {
    return this.out.types[value] === type ? value : this.out.define(type, (to) => graph.Reinterpret(to, type, value));
  }

  splat(type: graph.VectorType, value: RegisterId): RegisterId {
    return this.out.define(type, (to) => graph.Splat(to, type, value));
  }

  /** The same integer in every lane. */
  filled(type: graph.VectorType, value: number): RegisterId {
    const { scalar } = vectors[type];
    const lane = this.out.define(scalar, (to) => graph.Int(to, scalar, value));
    return this.splat(type, lane);
  }

  constant(bits: bigint): RegisterId {
    const halves = [bits, bits >> 64n].map((half) => toInteger(BigInt.asIntN(64, half)));
    const lanes = halves.map((half) => this.out.define("i64", (to) => graph.Int(to, "i64", half)));
    return halves[0] === halves[1] ? this.splat("i64x2", lanes[0]) : this.fromLanes("i64x2", lanes);
  }

  lane(type: graph.VectorType, vector: RegisterId, lane: number): RegisterId {
    const value = this.as(type, vector);
    return this.out.define(vectors[type].scalar, (to) => graph.ExtractLane(to, type, value, lane));
  }

  /** Of integers. The graph has no instruction that sets one lane, so each is selected from a splat. */
  fromLanes(type: graph.VectorType, [first, ...others]: readonly RegisterId[]): RegisterId {
    const steps = this.out.define(type, (to) => graph.Steps(to, type, type === "i64x2" ? -1 : 1));
    const only = (lane: number): RegisterId =>
      type === "i64x2" ? steps : this.compare("eq", type, steps, this.filled(type, lane));
    return others.reduce(
      (vector, value, index) => this.select(type, only(index + 1), this.splat(type, value), vector),
      this.splat(type, first),
    );
  }

  binary(operator: graph.VectorOperator, type: graph.VectorType, left: RegisterId, right: RegisterId): RegisterId {
    const [first, second] = [this.as(type, left), this.as(type, right)];
    return this.out.define(type, (to) => graph.VectorBinary(to, operator, type, first, second));
  }

  unary(operator: graph.VectorUnaryOperator, type: graph.VectorType, vector: RegisterId): RegisterId {
    const value = this.as(type, vector);
    return this.out.define(type, (to) => graph.VectorUnary(to, operator, type, value));
  }

  shift(operator: graph.VectorShiftOperator, type: graph.VectorType, vector: RegisterId, count: number): RegisterId {
    const value = this.as(type, vector);
    return this.out.define(type, (to) => graph.VectorShift(to, operator, type, value, count));
  }

  compare(relation: graph.Relation, type: graph.VectorType, left: RegisterId, right: RegisterId): RegisterId {
    const [first, second] = [this.as(type, left), this.as(type, right)];
    return this.out.define(vectors[type].mask, (to) => graph.VectorCompare(to, relation, type, first, second));
  }

  select(type: graph.VectorType, mask: RegisterId, whenTrue: RegisterId, whenFalse: RegisterId): RegisterId {
    const [bits, first, second] = [
      this.as(vectors[type].mask, mask),
      this.as(type, whenTrue),
      this.as(type, whenFalse),
    ];
    return this.out.define(type, (to) => graph.VectorSelect(to, type, bits, first, second));
  }

  signBits(vector: RegisterId): RegisterId {
    return this.out.define("i32", (to) => graph.SignBits(to, vector));
  }

  widen(widening: graph.Widening, half: graph.Half, from: graph.VectorType, vector: RegisterId): RegisterId {
    const [type, value] = [(widening === "itof" ? null : vectors[from].wider) ?? "f64x2", this.as(from, vector)];
    return this.out.define(type, (to) => graph.Widen(to, widening, half, type, value));
  }

  narrow(type: graph.VectorType, low: RegisterId, high: RegisterId): RegisterId {
    const [first, second] = [low, high].map((half) => this.as(vectors[type].wider ?? type, half));
    return this.out.define(type, (to) => graph.Narrow(to, type, first, second));
  }

  toSingles(vector: RegisterId): RegisterId {
    const value = this.as("i32x4", vector);
    return this.out.define("f32x4", (to) => graph.ToSingles(to, value));
  }
}
