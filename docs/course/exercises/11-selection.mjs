// t := i shl 2; a := row + t; x := i32[a]; s := total + x  =>  add total, [row + i*4]
import { Binary, Convert, Memory, Move } from "nanopas/languages/Selected";
import { selectWith } from "nanopas/x86";

/** The memory at a tree plus an offset, as base + index * scale + symbol + offset. */
function memory(tree, offset, register) {
  // TODO: let the addressing mode do the tree's additions, its shift, its constant and its `SymbolAddress`.
  return Memory(register(tree), null, 1, null, offset);
}

/** The second operand of an instruction of the given type, whose first is a register. */
function operand(tree, _type, register) {
  // TODO: it may be an `Immediate`, or in memory.
  return register(tree);
}

/** The type that x86 moves to or from a cell. A narrow one is extended as it is loaded. */
const typeOfCell = (cell) => cell.replace("u", "i");

function load(to, cell, from) {
  if (cell === to.type) return Move(to.type, to, from);
  return Convert(cell.startsWith("u") ? "unsigned" : "signed", to.type, to, typeOfCell(cell), from);
}

/** Gives the instructions that leave a tree's value in `to`, or nothing to have its root done in the plain way. */
function tile(tree, to, { register }) {
  const { kind, operator, type, left, right, cell } = tree;
  if (kind === "Load") return [load(to, cell, memory(tree.address, tree.offset, register))];
  if (kind === "Store")
    return [Move(typeOfCell(cell), memory(tree.address, tree.offset, register), register(tree.value))];
  // TODO: one `Lea` can do a sum such as a + (b shl 2) + 7.
  if (kind === "Binary" && ["add", "sub", "and", "or", "xor"].includes(operator))
    return [Move(type, to, register(left)), Binary(operator, type, to, operand(right, type, register))];
  // TODO: `shl`, `shr` and `sar` can count by an immediate, from 0 to 31 for an i32 and to 63 for an i64.
  // TODO: a "Branch" needs only a `Compare` and a `Branch`.
  return undefined;
}

export default {
  name: "my-select-instructions",
  replace: "select-instructions",
  run: (program) => selectWith(program, tile),
};
