import type { Integer } from "../../../languages/facts/numbers.ts";
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { none } from "../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { origin } from "../../../languages/kit/node.ts";
import type { Registers } from "./editing.ts";

export type Pooled = graph.Int | graph.SymbolAddress;

/**
 * One register for each integer and each symbol that a routine mentions, defined at its entry. Equal constants are
 * then equal registers, and every block can use them. Back ends make them immediate operands.
 */
export class ConstantPool {
  readonly instructions: Pooled[] = [];
  private readonly narrow = new Map<Integer, RegisterId>();
  private readonly wide = new Map<Integer, RegisterId>();
  private readonly symbols = new Map<Integer, RegisterId>();
  private readonly registers: Registers;

  constructor(registers: Registers) {
    this.registers = registers;
  }

  int(type: graph.ValueType, value: Integer, span: number = origin.span): RegisterId {
    const known = (type === "i32" ? this.narrow : this.wide).get(value);
    return known ?? this.adopt(graph.Int(this.registers.add(type), type, value, span));
  }

  symbol(type: graph.ValueType, name: string, span: number): RegisterId {
    return this.symbols.get(name) ?? this.adopt(graph.SymbolAddress(this.registers.add(type), name, span));
  }

  /** The pool's register for this constant, which is the instruction's own if the pool had none. */
  adopt(constant: Pooled): RegisterId {
    const isInt = constant.kind === "Int";
    const known = isInt ? (constant.type === "i32" ? this.narrow : this.wide) : this.symbols;
    const key = isInt ? constant.value : constant.name;
    const register = known.get(key) ?? none;
    if (register !== none) return register;
    known.set(key, constant.to);
    this.instructions.push(constant);
    return constant.to;
  }
}
