/** Arithmetic and conversions. `to` is never one of the operands, so it may be written before they are read. */

import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isReal, rax, rcx, rdx } from "../../../../languages/x86/registers.ts";
import { isConstant } from "../../shared/constants.ts";
import { machineType, type Selector } from "./selector.ts";

export function selectBinary(s: Selector, to: x86.Virtual, operation: graph.Binary): void {
  const { operator, left, right } = operation;
  const { type } = to;
  switch (operator) {
    case "add":
    case "sub": {
      const sum = !isReal(type) && prefersLea(s, operation) ? s.addresses.sum(operation) : null;
      if (sum === null) twoAddress(s, operator, to, operation);
      else s.emit(leaOrCopy(to, sum));
      break;
    }
    case "mul": {
      const factor = s.immediate(right);
      if (factor !== null) multiplyByConstant(s, to, left, factor);
      else twoAddress(s, operator, to, operation);
      break;
    }
    case "and":
      if (!selectMask(s, to, operation)) twoAddress(s, operator, to, operation);
      break;
    case "or":
    case "xor":
      twoAddress(s, operator, to, operation);
      break;
    case "fdiv":
      twoAddress(s, "div", to, operation);
      break;
    case "shl":
    case "shr":
    case "sar": {
      const count = s.immediate(right);
      s.copy(to, left);
      if (count === null) s.copy(rcx, right);
      s.emit(x86.Binary(operator, type, to, count === null ? rcx : x86.Immediate(count & (type === "i64" ? 63 : 31))));
      break;
    }
    case "sdiv":
    case "udiv":
    case "srem":
    case "urem":
    case "smulhi":
    case "umulhi":
      wide(s, to, operation);
      break;
    default:
      operator satisfies never;
  }
}

/** The constants of a sum may cancel, and a copy can then be merged away. */
function leaOrCopy(to: x86.Virtual, sum: x86.Memory): x86.Instruction {
  const { base, index, symbol, offset } = sum;
  const isCopy = base?.kind === "Virtual" && index === null && symbol === null && offset === 0;
  return isCopy ? x86.Move(to.type, to, base) : x86.Lea(to.type, to, sum);
}

/** Whether the result can take the operand's register. A guess, since liveness is not known yet. */
const diesHere = ({ usage }: Selector, operand: RegisterId, result: RegisterId): boolean =>
  usage.copiedTo[result] === operand || (usage.uses[operand] === 1 && !usage.isShared[operand]);

/** `lea` wins when it saves a copy of an operand that lives on, or does the work of another instruction as well. */
function prefersLea(s: Selector, { to, operator, left, right }: graph.Binary): boolean {
  if (s.isInMemory(left) || s.isInMemory(right)) return false;
  if (savesWork(s, left) || (operator === "add" && savesWork(s, right))) return true;
  const inner = s.usage.uses[left] === 1 ? s.foldable(left) : null;
  const isSum = inner?.kind === "Binary" && inner.operator === "add";
  if (isSum && s.immediate(right) !== null && !s.isInMemory(inner.left) && !s.isInMemory(inner.right)) return true;
  return !diesHere(s, left, to) && (s.immediate(right) !== null || !diesHere(s, right, to));
}

function savesWork(s: Selector, term: RegisterId): boolean {
  const definition = s.foldable(term);
  if (definition?.kind !== "Binary") return definition?.kind === "SlotAddress" || definition?.kind === "SymbolAddress";
  const constant = s.immediate(definition.right);
  return s.usage.uses[term] === 1 && definition.operator === "shl" && constant !== null && constant <= 3;
}

/** How well an operand suits second place, which is not overwritten and may be a constant or in memory. */
export function fitnessAsSecond(s: Selector, operand: RegisterId, result: RegisterId): number {
  const definition = s.usage.definition[operand];
  if ((definition !== null && isConstant(definition)) || s.vectorConstant(operand) !== null) return 4;
  if (s.isInMemory(operand)) return 3;
  if (s.usage.copiedTo[result] === operand) return 0;
  return diesHere(s, operand, result) ? 1 : 2;
}

function twoAddress(s: Selector, operator: x86.BinaryOperator, to: x86.Virtual, operation: graph.Binary): void {
  const { left, right } = operation;
  const commutes = operator !== "sub" && operator !== "div";
  const swap = commutes && fitnessAsSecond(s, left, operation.to) > fitnessAsSecond(s, right, operation.to);
  const second = swap ? left : right;
  s.copy(to, swap ? right : left);
  s.emit(x86.Binary(operator, to.type, to, operator === "mul" ? s.place(second) : s.operand(second)));
}

/** Keeping a value's low 8, 16 or 32 bits is a move with zeros, which needs no copy first. */
function selectMask(s: Selector, to: x86.Virtual, { left, right }: graph.Binary): boolean {
  const mask = s.usage.definition[right];
  const bits = mask?.kind === "Int" ? mask.value : 0;
  const lowPart = bits === 0xff ? "i8" : bits === 0xffff ? "i16" : bits === 0xffff_ffff ? "i32" : null;
  if (lowPart !== null) s.convert("unsigned", to, lowPart, s.place(left));
  return lowPart !== null;
}

function multiplyByConstant(s: Selector, to: x86.Virtual, value: RegisterId, factor: number): void {
  if (factor === 2 || factor === 3 || factor === 5 || factor === 9) {
    const register = s.register(value);
    s.emit(x86.Lea(to.type, to, x86.Memory(register, register, factor - 1, null, 0)));
  } else s.emit(x86.Scale(to.type, to, s.place(value), factor));
}

/** Division and the upper half of a product, which work on rdx and rax. */
function wide(s: Selector, to: x86.Virtual, { operator, left, right }: graph.Binary): void {
  const { type } = to;
  const signed = operator === "sdiv" || operator === "srem" || operator === "smulhi";
  if (operator === "smulhi" || operator === "umulhi") {
    const by = s.place(left);
    s.copy(rax, right);
    s.emit(x86.Wide(signed ? "imul" : "mul", type, by));
  } else {
    // With a divisor in memory, one instruction could fault in two ways, which may be on different lines.
    const by = s.register(right);
    s.copy(rax, left);
    s.emit(signed ? x86.SpreadSign(type) : x86.Clear(rdx));
    s.emit(x86.Wide(signed ? "idiv" : "div", type, by));
  }
  s.emit(x86.Move(type, to, operator === "sdiv" || operator === "udiv" ? rax : rdx));
}

export function selectUnary(s: Selector, to: x86.Virtual, { operator, value }: graph.Unary): void {
  const { type } = to;
  if (operator === "sqrt") s.convert("sqrt", to, type, s.place(value));
  else {
    s.copy(to, value);
    if (operator === "fabs") s.emit(x86.Binary("and", type, to, s.reals.mask(type, "magnitude")));
    else if (isReal(type)) s.emit(x86.Binary("xor", type, to, s.reals.mask(type, "sign")));
    else s.emit(x86.Unary(operator, type, to));
  }
}

export const typeOfCell = (cell: graph.CellType): x86.MachineType =>
  cell === "u8" ? "i8" : cell === "u16" ? "i16" : machineType(cell);

export function selectLoad(s: Selector, to: x86.Virtual, cell: graph.CellType, from: x86.Memory): void {
  if (cell === to.type) s.emit(x86.Move(to.type, to, from));
  else s.convert(cell === "u8" || cell === "u16" ? "unsigned" : "signed", to, typeOfCell(cell), from);
}

const conversions: Readonly<Record<Exclude<graph.Conversion, "wrap">, readonly [x86.Conversion, x86.MachineType?]>> = {
  sext8: ["signed", "i8"],
  zext8: ["unsigned", "i8"],
  sext16: ["signed", "i16"],
  zext16: ["unsigned", "i16"],
  sext32: ["signed"],
  zext32: ["unsigned"],
  itof: ["itof"],
  trunc: ["trunc"],
  round: ["round"],
  promote: ["resize"],
  demote: ["resize"],
  bits: ["bits"],
  frombits: ["bits"],
};

export function selectConvert(s: Selector, to: x86.Virtual, { conversion, value }: graph.Convert): void {
  const source = conversion === "zext32" && s.usage.uses[value] === 1 ? s.foldable(value) : null;
  if (source?.kind === "Binary" && source.operator === "and" && selectMask(s, to, source)) return;
  const load = s.foldableLoad(value);
  const isUnsigned = load?.cell === "u8" || load?.cell === "u16";
  if (conversion === "wrap") s.emit(x86.Move("i32", to, s.place(value)));
  else if (load !== null && (conversion === "sext32" || (conversion === "zext32" && isUnsigned))) {
    selectLoad(s, to, load.cell, s.absorb(load));
  } else {
    const [operation, fromType = s.typeOf(value)] = conversions[conversion];
    s.convert(operation, to, fromType, operation === "bits" ? s.register(value) : s.place(value));
  }
}

/** A store. When it puts back what was loaded from the same place, changed, that is one instruction. */
export function selectStore(s: Selector, { cell, address, offset, value }: graph.Store): void {
  if (cell === "f80") {
    s.x87.assign(s.addresses.memory(address, offset), value);
    return;
  }
  const change = s.usage.uses[value] === 1 ? s.foldable(value) : null;
  if (change?.kind === "Binary" && change.type === cell && !isReal(s.typeOf(value))) {
    const { operator, left, right } = change;
    const load = s.foldableLoad(left);
    const isSamePlace = load !== null && load.cell === cell && load.address === address && load.offset === offset;
    const takesMemory =
      operator === "add" || operator === "sub" || operator === "and" || operator === "or" || operator === "xor";
    if (isSamePlace && takesMemory) {
      s.emit(x86.Binary(operator, s.typeOf(value), s.absorb(load), s.direct(right)));
      return;
    }
  }
  const type = typeOfCell(cell);
  const constant = s.immediate(value);
  const unused = type === "i8" ? 24 : type === "i16" ? 16 : 0;
  const from = constant === null ? s.direct(value) : x86.Immediate((constant << unused) >> unused);
  s.emit(x86.Move(type, s.addresses.memory(address, offset), from));
}
