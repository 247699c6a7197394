/** The parts of bitpacked records and arrays, one bit at a time. */

import { wrapTo } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Memory } from "../../machine/memory.ts";
import { toWord } from "../../machine/word.ts";
import { scalarAt } from "./arithmetic.ts";
import type { Context, Expressions, Operand, Statements } from "./context.ts";
import type { Evaluate } from "./frame.ts";

const operandsOf = (bits: tree.Bits): Operand[] =>
  bits.kind === "BitField" ? [bits.record] : [bits.array, bits.index];

/** The number of the first bit, counting from address 0. */
function startOf(bits: tree.Bits, [whole, index]: readonly Evaluate[], { types }: Context): Evaluate<number> {
  if (bits.kind === "BitField") return (frame) => 8 * Number(whole(frame)) + bits.first;
  const { size } = types[bits.array.type];
  return (frame) => {
    const { monitor, memory } = frame.machine;
    const array = Number(whole(frame));
    const first = Number(BigInt.asIntN(64, BigInt(index(frame)) - BigInt(bits.low))) * bits.width;
    const reach = Math.ceil((first + bits.width) / 8);
    if (monitor.watching && (first < 0 || (reach > size && !memory.isContiguous(array, reach))))
      monitor.giveUp("an index reaches outside its variable");
    return 8 * array + first;
  };
}

const bitAt = (memory: Memory, bit: number): number =>
  (Number(memory.load(Math.floor(bit / 8), 1, false)) >> (bit % 8)) & 1;

/** Memory is defined a byte at a time, so the other bits of a new byte keep whatever is there. */
function setBit(memory: Memory, bit: number, isSet: boolean): void {
  const [address, mask] = [Math.floor(bit / 8), 1 << (bit % 8)];
  const old = memory.isUndefined(address)
    ? memory.peek(address, 1).getUint8(0)
    : Number(memory.load(address, 1, false));
  memory.store(address, 1, isSet ? old | mask : old & ~mask);
}

export const bitExpressions = {
  LoadBits({ bits, type }, context) {
    const start = startOf(bits, context.operands(operandsOf(bits)), context);
    const scalar = scalarAt(context, type);
    return (frame) => {
      const first = start(frame);
      let value = 0n;
      for (let at = 0; at < bits.width; at++) value |= BigInt(bitAt(frame.memory, first + at)) << BigInt(at);
      return toWord(wrapTo(scalar, bits.signed ? BigInt.asIntN(bits.width, value) : value));
    };
  },
} satisfies Expressions;

export const bitStatements = {
  AssignBits({ value, bits }, context) {
    const [contents, ...operands] = context.operands([value, ...operandsOf(bits)]);
    const start = startOf(bits, operands, context);
    context.code.step((frame) => {
      const [number, first] = [BigInt(contents(frame)), start(frame)];
      for (let at = 0; at < bits.width; at++) setBit(frame.memory, first + at, ((number >> BigInt(at)) & 1n) === 1n);
    });
  },
} satisfies Statements;
