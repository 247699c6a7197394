import { toInteger } from "../../../../languages/facts/numbers.ts";
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import { cells, isReal, widthOf } from "../../../../languages/graph/values.ts";
import { VectorBuilder } from "../../../../languages/graph/vector-builder.ts";
import { asScalar, isVector } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";

export type Comparison = Pick<graph.Compare, "relation" | "type" | "left" | "right">;

export const integerLike = (type: graph.RegisterType): "i32" | "i64" => (widthOf(type) === 32 ? "i32" : "i64");

/** Writes the graph's instructions. Each result gets a register that nothing else sets, so it can be kept as a value. */
export class Builder {
  readonly types: graph.RegisterType[] = [];
  readonly names: string[] = [];
  readonly vectors = new VectorBuilder(this);
  private body: graph.Instruction[] = [];

  newRegister(type: graph.RegisterType, name: string = ""): RegisterId {
    this.names.push(name);
    return this.types.push(type) - 1;
  }

  emit(instruction: graph.Instruction): void {
    this.body.push(instruction);
  }

  define(type: graph.RegisterType, instruction: (to: RegisterId) => graph.Instruction): RegisterId {
    const to = this.newRegister(type);
    this.emit(instruction(to));
    return to;
  }

  /** The instructions since the last call. */
  takeBody(): graph.Instruction[] {
    const { body } = this;
    this.body = [];
    return body;
  }

  int(type: graph.ValueType, value: number | string | bigint): RegisterId {
    return this.define(type, (to) => graph.Int(to, type, toInteger(BigInt.asIntN(widthOf(type), BigInt(value)))));
  }

  binary(operator: graph.BinaryOperator, left: RegisterId, right: RegisterId): RegisterId {
    const type = asScalar(this.types[left]);
    return this.define(type, (to) => graph.Binary(to, operator, type, left, right));
  }

  binaryWith(operator: graph.BinaryOperator, left: RegisterId, constant: number): RegisterId {
    return this.binary(operator, left, this.int(asScalar(this.types[left]), constant));
  }

  unary(operator: graph.UnaryOperator, value: RegisterId): RegisterId {
    const type = asScalar(this.types[value]);
    return this.define(type, (to) => graph.Unary(to, operator, type, value));
  }

  convert(conversion: graph.Conversion, type: graph.ValueType, value: RegisterId): RegisterId {
    return this.define(type, (to) => graph.Convert(to, conversion, type, value));
  }

  comparison(relation: graph.Relation, left: RegisterId, right: RegisterId): Comparison {
    return { relation, type: asScalar(this.types[left]), left, right };
  }

  /** 1 or 0. */
  truth({ relation, type, left, right }: Comparison): RegisterId {
    return this.define("i32", (to) => graph.Compare(to, relation, type, left, right));
  }

  select(comparison: Comparison, whenTrue: RegisterId, whenFalse: RegisterId): RegisterId {
    const { relation, type, left, right } = isReal(comparison.type)
      ? this.comparison("ne", this.truth(comparison), this.int("i32", 0))
      : comparison;
    return this.define(this.types[whenTrue], (to) =>
      graph.Select(to, relation, type, left, right, whenTrue, whenFalse),
    );
  }

  load(cell: graph.CellType, address: RegisterId, offset: number): RegisterId {
    return this.define(cells[cell].type, (to) => graph.Load(to, cell, address, offset));
  }

  /** The same bits as another type: the low ones, if that is narrower. */
  reinterpret(type: graph.ValueType, value: RegisterId): RegisterId {
    const from = this.types[value];
    if (from === type) return value;
    if (isVector(from))
      return this.reinterpret(type, this.vectors.lane(widthOf(type) === 32 ? "i32x4" : "i64x2", value, 0));
    const bits = isReal(from) ? this.convert("bits", integerLike(from), value) : value;
    const low = widthOf(type) < widthOf(from) ? this.convert("wrap", "i32", bits) : bits;
    return isReal(type) ? this.convert("frombits", type, low) : low;
  }
}
