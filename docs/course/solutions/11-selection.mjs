import { Binary, Branch, Compare, Convert, Immediate, Lea, Memory, Move } from "nanopas/languages/Selected";
import { selectWith } from "nanopas/x86";

const isImmediate = ({ kind, value }) => kind === "Int" && value >= -(2 ** 31) && value < 2 ** 31;
const isOperator = (tree, operator) => tree.kind === "Binary" && tree.operator === operator;
const isScaled = (tree) => isOperator(tree, "shl") && tree.right.kind === "Int" && [1, 2, 3].includes(tree.right.value);

/** The memory at a tree plus an offset, as base + index * scale + symbol + offset. */
function memory(tree, offset, register) {
  const terms = isOperator(tree, "add") ? [tree.left, tree.right] : [tree];
  const [first, second] = terms;
  if (second && isImmediate(second) && Math.abs(offset + second.value) < 2 ** 29)
    return memory(first, offset + second.value, register);
  let [base, index, scale, symbol] = [null, null, 1, null];
  for (const term of terms) {
    if (term.kind === "SymbolAddress" && !symbol) symbol = term.name;
    else if (isScaled(term) && !index) [index, scale] = [register(term.left), 2 ** term.right.value];
    else if (!base) base = register(term);
    else index = register(term);
  }
  return Memory(base, index, scale, symbol, offset);
}

/** The second operand of an instruction of the given type, whose first is a register. */
function operand(tree, type, register) {
  if (isImmediate(tree)) return Immediate(tree.value);
  if (tree.kind === "Load" && tree.cell === type) return memory(tree.address, tree.offset, register);
  return register(tree);
}

/** The type that x86 moves to or from a cell. A narrow one is extended as it is loaded. */
const typeOfCell = (cell) => cell.replace("u", "i");

function load(to, cell, from) {
  if (cell === to.type) return Move(to.type, to, from);
  return Convert(cell.startsWith("u") ? "unsigned" : "signed", to.type, to, typeOfCell(cell), from);
}

const conditions = {
  ...{ eq: "e", ne: "ne" },
  ...{ lt: "l", le: "le", gt: "g", ge: "ge" },
  ...{ ult: "b", ule: "be", ugt: "a", uge: "ae" },
};

/** The larger tiles come first. */
function tile(tree, to, { register }) {
  const { kind, operator, type, left, right, cell } = tree;
  if (kind === "Load") return [load(to, cell, memory(tree.address, tree.offset, register))];
  if (kind === "Store")
    return [Move(typeOfCell(cell), memory(tree.address, tree.offset, register), register(tree.value))];
  if (isOperator(tree, "add") && [left, right].some((term) => isScaled(term) || isOperator(term, "add")))
    return [Lea(type, to, memory(tree, 0, register))];
  if (kind === "Binary" && ["add", "sub", "and", "or", "xor"].includes(operator))
    return [Move(type, to, register(left)), Binary(operator, type, to, operand(right, type, register))];
  if (["shl", "shr", "sar"].includes(operator) && isImmediate(right)) {
    const count = Immediate(right.value & (type === "i64" ? 63 : 31));
    return [Move(type, to, register(left)), Binary(operator, type, to, count)];
  }
  if (kind === "Branch") {
    const compare = Compare("cmp", type, register(left), operand(right, type, register));
    return [compare, Branch(conditions[tree.relation], tree.whenTrue, tree.whenFalse)];
  }
  return undefined;
}

export default {
  name: "my-select-instructions",
  replace: "select-instructions",
  run: (program) => selectWith(program, tile),
};
