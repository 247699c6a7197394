/** A set is an unbounded integer here, whose bit n says whether n is a member. */

import { littleEndian } from "../../facts/numbers.ts";
import { scalarOf } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import type { Memory } from "../../machine/memory.ts";
import type { Context, Expressions, Statements } from "./context.ts";
import { costs } from "./costs.ts";
import type { Evaluate, Value } from "./frame.ts";
import { reader } from "./values.ts";

/** The ordinal that a set's first bit stands for. */
const firstOf = (type: tree.Type): number => (type.kind === "SetType" ? type.first : 0);

/** From a set's value, which is its bits or else their address. */
export function setReader(type: tree.Type): (memory: Memory, set: Value) => bigint {
  const first = BigInt(firstOf(type));
  if (scalarOf(type)) return (_, set) => BigInt(set) << first;
  const step = type.size % 8 === 0 ? 8 : 1;
  return (memory, set) => {
    let members = 0n;
    for (let at = type.size - step; at >= 0; at -= step)
      members = (members << BigInt(8 * step)) | BigInt(memory.load(Number(set) + at, step, false));
    return members << first;
  };
}

const bitsFor = (type: tree.Type, members: bigint): bigint =>
  BigInt.asUintN(8 * type.size, members >> BigInt(firstOf(type)));

const mostMembers = 256;

function interval(low: Value, high: Value): bigint {
  const [first, last] = [Math.max(Number(low), 0), Math.min(Number(high), mostMembers - 1)];
  return first > last ? 0n : (1n << BigInt(last + 1)) - (1n << BigInt(first));
}

export const hasMember = (members: bigint, element: Value): boolean => (members & interval(element, element)) !== 0n;

function setsIn(context: Context, nodes: readonly tree.Expr[]): Evaluate<bigint>[] {
  return context.operands(nodes).map((value, index) => {
    const read = setReader(context.types[nodes[index].type]);
    return (frame) => read(frame.memory, value(frame));
  });
}

/** The value of a type that has these members, but for those that it has no bit for. */
function made({ types, temporaries }: Context, type: TypeId, members: Evaluate<bigint>): Evaluate {
  const { size } = types[type];
  if (scalarOf(types[type])) return (frame) => Number(bitsFor(types[type], members(frame)));
  return temporaries.holding(type, (frame) => littleEndian(bitsFor(types[type], members(frame)), size));
}

const operations: Readonly<Record<tree.SetOperator, (a: bigint, b: bigint) => bigint>> = {
  union: (a, b) => a | b,
  intersection: (a, b) => a & b,
  difference: (a, b) => a & ~b,
  symmetric: (a, b) => a ^ b,
};

const isSubset = (a: bigint, b: bigint): boolean => (a & ~b) === 0n;

const inclusions: Readonly<Record<tree.Relation, (a: bigint, b: bigint) => boolean>> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  le: isSubset,
  ge: (a, b) => isSubset(b, a),
  lt: (a, b) => a !== b && isSubset(a, b),
  gt: (a, b) => a !== b && isSubset(b, a),
};

export const setExpressions = {
  SetValue({ members, type }, context) {
    const boundsOf = (member: tree.Member): tree.Expr[] =>
      member.kind === "Single" ? [member.value] : [member.low, member.high];
    const values = context.operands(members.flatMap(boundsOf));
    const ranges = members.map((member) => values.splice(0, boundsOf(member).length));
    return made(context, type, (frame) =>
      ranges.reduce((set, [low, high = low]) => {
        const [first, last] = [low(frame), high(frame)];
        frame.machine.monitor.spend(costs.setMember * Math.min(Math.max(Number(last) - Number(first), 0), mostMembers));
        return set | interval(first, last);
      }, 0n),
    );
  },
  SetBinary({ operator, left, right, type }, context) {
    const [a, b] = setsIn(context, [left, right]);
    return made(context, type, (frame) => operations[operator](a(frame), b(frame)));
  },
  SetCompare({ relation, left, right }, context) {
    const [a, b] = setsIn(context, [left, right]);
    return (frame) => Number(inclusions[relation](a(frame), b(frame)));
  },
  SetConvert: ({ value, type }, context) => made(context, type, setsIn(context, [value])[0]),
  In({ element, set }, context) {
    const [[ordinal, whole], read] = [context.operands([element, set]), setReader(context.types[set.type])];
    return (frame) => {
      const sought = ordinal(frame);
      return Number(hasMember(read(frame.memory, whole(frame)), sought));
    };
  },
} satisfies Expressions;

export const setStatements = {
  Include({ element, target, present }, context) {
    const type = context.types[target.type];
    const [load, read, combine] = [reader(type), setReader(type), operations[present ? "union" : "difference"]];
    context.perform([element, target], ({ memory }, ordinal, address) => {
      const members = combine(read(memory, load(memory, address)), interval(ordinal, ordinal));
      memory.write(address, littleEndian(bitsFor(type, members), type.size));
    });
  },
} satisfies Statements;
