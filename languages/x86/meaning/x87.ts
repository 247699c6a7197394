/** The x87, with every error masked. */
import type * as x86 from "../../generated/AnyX86.ts";
import type { ScalarMemory } from "../../machine/core.ts";
import * as x87 from "../../reals/arithmetic.ts";
import { type Extended, fromInteger, fromNumber, magnitude, toNumber } from "../../reals/extended.ts";
import { flagsOfOrder } from "./arithmetic.ts";
import { locator } from "./operands.ts";
import type { Processor } from "./processor.ts";

type X87Instruction = x86.X87Load | x86.X87Store | x86.X87Operate | x86.X87Compare;

const binaries = { add: x87.add, sub: x87.subtract, mul: x87.multiply, div: x87.divide };
const unaries = { neg: x87.negate, abs: magnitude, sqrt: x87.squareRoot };

function load(memory: ScalarMemory, address: number, cell: x86.X87Cell): Extended {
  if (cell === "f80") return memory.loadExtended(address);
  if (cell === "i64") return fromInteger(BigInt(memory.load(address, 8, true)));
  return fromNumber(memory.loadReal(address, cell === "f32" ? 4 : 8));
}

function store(memory: ScalarMemory, address: number, { cell, truncates }: x86.X87Store, value: Extended): void {
  const size = cell === "f32" ? 4 : 8;
  if (cell === "f80") memory.storeExtended(address, value);
  else if (cell === "i64") memory.store(address, size, x87.int64Of(value, truncates ? "trunc" : "round") ?? 1n << 63n);
  else memory.storeReal(address, size, toNumber(value, size));
}

export function x87Step(node: X87Instruction): (p: Processor) => void {
  switch (node.kind) {
    case "X87Load": {
      const locate = locator(node.from);
      return (p) => p.push(load(p.memory, p.cells.rounded(locate(p)), node.cell));
    }
    case "X87Store": {
      const locate = locator(node.to);
      return (p) => store(p.memory, p.cells.rounded(locate(p)), node, p.pop());
    }
    case "X87Operate": {
      const { operator } = node;
      return (p) => {
        const top = p.pop();
        const isUnary = operator === "neg" || operator === "abs" || operator === "sqrt";
        p.push(isUnary ? unaries[operator](top) : binaries[operator](p.pop(), top));
      };
    }
    case "X87Compare":
      return (p) => {
        p.flags = flagsOfOrder(x87.order(p.pop(), p.pop()), 0);
      };
  }
}
