import { Editor, mapRoutines, none, resultOf, successorsOf, widthOf } from "nanopas/graph";
import { Jump } from "nanopas/languages/Ssa";

/** What is known of a register: `unset` while no assignment is known to run, then one bigint, and at last `varies`. */
const unset = undefined;
const varies = "varies";
const isConstant = (value) => typeof value === "bigint";

function meet(one, other) {
  if (one === unset) return other;
  return other === unset || one === other ? one : varies;
}

function binary(operator, width, a, b) {
  const [ua, ub] = [BigInt.asUintN(width, a), BigInt.asUintN(width, b)];
  const count = b & BigInt(width - 1);
  const overflows = a === -(1n << BigInt(width - 1)) && b === -1n;
  // A division that faults must stay, to fault when the program runs.
  if (["sdiv", "srem", "udiv", "urem"].includes(operator) && b === 0n) return varies;
  if (["sdiv", "srem"].includes(operator) && overflows) return varies;
  const exact = {
    add: () => a + b,
    sub: () => a - b,
    mul: () => a * b,
    sdiv: () => a / b,
    srem: () => a % b,
    udiv: () => ua / ub,
    urem: () => ua % ub,
    smulhi: () => (a * b) >> 64n,
    umulhi: () => (ua * ub) >> 64n,
    and: () => a & b,
    or: () => a | b,
    xor: () => a ^ b,
    shl: () => a << count,
    shr: () => ua >> count,
    sar: () => a >> count,
  }[operator]();
  return BigInt.asIntN(width, exact);
}

const unary = (operator, width, a) => BigInt.asIntN(width, operator === "neg" ? -a : ~a);

function holds({ relation, type }, left, right) {
  const [a, b] = [left, right].map((each) => (relation.startsWith("u") ? BigInt.asUintN(widthOf(type), each) : each));
  return { eq: a === b, ne: a !== b, lt: a < b, le: a <= b, gt: a > b, ge: a >= b }[relation.replace("u", "")];
}

const conversions = {
  sext8: (a) => BigInt.asIntN(8, a),
  zext8: (a) => BigInt.asUintN(8, a),
  sext16: (a) => BigInt.asIntN(16, a),
  zext16: (a) => BigInt.asUintN(16, a),
  sext32: (a) => a,
  zext32: (a) => BigInt.asUintN(32, a),
  wrap: (a) => BigInt.asIntN(32, a),
};

/** What an instruction other than a phi gives. Reals are left alone: they always vary. */
function evaluate(node, values) {
  const [left, right, value] = [values[node.left], values[node.right], values[node.value]];
  const areConstant = isConstant(left) && isConstant(right);
  if (node.kind === "Int") return BigInt(node.value);
  if (node.kind === "Binary" && areConstant) return binary(node.operator, widthOf(node.type), left, right);
  if (node.kind === "Unary" && isConstant(value)) return unary(node.operator, widthOf(node.type), value);
  if (node.kind === "Convert" && isConstant(value)) return conversions[node.conversion]?.(value) ?? varies;
  if (node.kind === "Compare" && areConstant) return holds(node, left, right) ? 1n : 0n;
  if (node.kind === "Select" && areConstant) return values[holds(node, left, right) ? node.whenTrue : node.whenFalse];
  return varies;
}

/** The blocks that an ending may go to. */
function targetsOf(end, values) {
  const [left, right, index] = [values[end.left], values[end.right], values[end.index]];
  if (end.kind === "Branch" && isConstant(left) && isConstant(right))
    return [holds(end, left, right) ? end.whenTrue : end.whenFalse];
  // An index out of range is in code that never runs, so any target will do.
  if (end.kind === "Switch" && isConstant(index)) return [end.targets[index] ?? end.targets[0]];
  return successorsOf(end);
}

/** What is known of each register, and the blocks that can run. */
function solve({ blocks, parameters }) {
  const values = [];
  for (const parameter of parameters) values[parameter] = varies;
  const reached = new Set([0]);
  const waysIn = blocks.map(() => new Set());
  const merge = (phi, block) =>
    phi.values.map((input, at) => (waysIn[block].has(phi.sources[at]) ? values[input] : unset)).reduce(meet, unset);
  let hasChanged;
  do {
    hasChanged = false;
    // A block is reached after those that dominate it, so only a phi can meet an operand that is unset.
    for (const block of reached) {
      const { body, end } = blocks[block];
      for (const node of body.filter((each) => resultOf(each) !== none)) {
        const value = meet(values[node.to], node.kind === "Phi" ? merge(node, block) : evaluate(node, values));
        if (value !== values[node.to]) hasChanged = true;
        values[node.to] = value;
      }
      for (const target of targetsOf(end, values)) {
        if (!waysIn[target].has(block)) hasChanged = true;
        waysIn[target].add(block);
        reached.add(target);
      }
    }
  } while (hasChanged);
  return { values, reached };
}

function propagate(routine) {
  const { values, reached } = solve(routine);
  const editor = new Editor(routine);
  editor.rewrite((node) => {
    const result = resultOf(node);
    if (node.kind === "Int" || !isConstant(values[result])) return undefined;
    editor.replaceUses(result, editor.integer(editor.typeOf(result), values[result]));
    return [];
  });
  for (const block of reached) {
    const { end } = routine.blocks[block];
    const targets = targetsOf(end, values);
    editor.setEnd(block, targets.length === 1 ? Jump(targets[0], end.span) : end);
  }
  return editor.finish();
}

export default {
  name: "my-propagate-constants",
  replace: "propagate-constants",
  run: (program) => mapRoutines(program, propagate),
};
