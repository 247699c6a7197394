import { toReal } from "../../../../languages/facts/numbers.ts";
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { cells } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { unliftable } from "../unliftable.ts";
import type { Flags } from "./flags.ts";
import type { Operands } from "./operands.ts";
import { isPooled, numberOfBits, pooledBits } from "./real-pool.ts";

const stackSize = 8;

/** The x87's stack, as the graph's registers that hold its values. */
export class X87Stack {
  private readonly operands: Operands;
  private readonly values: RegisterId[] = [];

  constructor(operands: Operands) {
    this.operands = operands;
  }

  load(node: x86.X87Load): void {
    if (this.values.push(this.loaded(node)) > stackSize) unliftable("the x87's stack overflows");
  }

  store({ cell, truncates, to }: x86.X87Store): void {
    const value = this.pop();
    const conversion = cell !== "i64" ? "demote" : truncates ? "trunc" : "round";
    this.operands.store(to, cell, cell === "f80" ? value : this.operands.out.convert(conversion, cell, value));
  }

  operate({ operator }: x86.X87Operate): void {
    const { out } = this.operands;
    const top = this.pop();
    if (operator === "neg" || operator === "abs" || operator === "sqrt")
      this.values.push(out.unary(operator === "abs" ? "fabs" : operator, top));
    else this.values.push(out.binary(operator === "div" ? "fdiv" : operator, this.pop(), top));
  }

  compare(): Flags {
    return { left: this.pop(), right: this.pop() };
  }

  expectEmpty(where: string): void {
    if (this.values.length > 0) unliftable(`the x87's stack is not empty at ${where}`);
  }

  private pop(): RegisterId {
    return this.values.pop() ?? unliftable("a value is taken from the x87's empty stack");
  }

  private loaded({ cell, from }: x86.X87Load): RegisterId {
    const { out, program } = this.operands;
    if ((cell === "f32" || cell === "f64") && isPooled(from.symbol)) {
      // Widening is exact, but for a NaN.
      const value = numberOfBits(cell, pooledBits(program, from, cells[cell].size));
      if (!Number.isNaN(value)) return out.define("f80", (to) => graph.Real(to, "f80", toReal(value)));
    }
    const value = this.operands.load(from, cell);
    return cell === "f80" ? value : out.convert(cell === "i64" ? "itof" : "promote", "f80", value);
  }
}
