// k := 2 + 6; if k > 0 goto a else b  =>  goto a
import { Editor, mapRoutines, none, resultOf, successorsOf, widthOf } from "nanopas/graph";
import { Jump } from "nanopas/languages/Ssa";

/** What is known of a register: `unset` while no assignment is known to run, then one bigint, and at last `varies`. */
const unset = undefined;
const varies = "varies";
const isConstant = (value) => typeof value === "bigint";

// TODO: a bigint has no width. A result must wrap to a signed integer of `width` bits, a shift counts modulo the
// width, `shr` and the operators that start with `u` take their operands as unsigned, and a division may fault.
function binary(operator, width, a, b) {
  const count = b & 127n;
  const [quotient, remainder] = b === 0n ? [0n, 0n] : [a / b, a % b];
  return {
    add: () => a + b,
    sub: () => a - b,
    mul: () => a * b,
    sdiv: () => quotient,
    srem: () => remainder,
    udiv: () => quotient,
    urem: () => remainder,
    smulhi: () => (a * b) >> BigInt(width),
    umulhi: () => (a * b) >> BigInt(width),
    and: () => a & b,
    or: () => a | b,
    xor: () => a ^ b,
    shl: () => a << count,
    shr: () => a >> count,
    sar: () => a >> count,
  }[operator]();
}

const unary = (operator, width, a) => BigInt.asIntN(width, operator === "neg" ? -a : ~a);

// TODO: `ult`, `ule`, `ugt` and `uge` compare unsigned integers of the node's `type`.
function holds({ relation }, a, b) {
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
  const index = values[end.index];
  // TODO: constants may decide a `Branch` too. It has `left`, `right`, `whenTrue` and `whenFalse`.
  // An index out of range is in code that never runs, so any target will do.
  if (end.kind === "Switch" && isConstant(index)) return [end.targets[index] ?? end.targets[0]];
  return successorsOf(end);
}

/** What is known of each register, and the blocks that can run. */
function solve({ blocks, parameters, registerTypes }) {
  const values = registerTypes.map(() => unset);
  for (const parameter of parameters) values[parameter] = varies;
  const reached = new Set([0]);
  // A loop over a set also visits what is added on the way.
  for (const block of reached) {
    const { body, end } = blocks[block];
    for (const node of body.filter((each) => resultOf(each) !== none)) {
      // TODO: a phi is the meet of its `values`, along the edges from its `sources` that can be taken.
      // Those may come to light only later, so one sweep is not enough.
      values[node.to] = node.kind === "Phi" ? varies : evaluate(node, values);
    }
    for (const target of targetsOf(end, values)) reached.add(target);
  }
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
