/** Operands as functions of a processor, so that what kind each is gets decided once and not on every execution. */
import type * as x86 from "../../generated/AnyX86.ts";
import { low32 } from "../../machine/word.ts";
import { sizeOf } from "../registers.ts";
import { address, codeOf, type Processor } from "./processor.ts";

/** Gives a cell that holds the operand's value. */
export type Read = (p: Processor) => number;
export type Write = (p: Processor, from: number) => void;

const cellOf = ({ kind, number }: x86.Register): Read =>
  kind === "Physical" ? () => number : (p) => p.scope.virtuals + number;

/** What is not in a register is brought to the cell `spare`. */
export function reader(operand: x86.Operand, type: x86.MachineType, spare: number): Read {
  if (operand.kind === "Physical" || operand.kind === "Virtual") return cellOf(operand);
  if (operand.kind === "Memory") {
    const [locate, size] = [locator(operand), sizeOf[type]];
    return (p) => {
      p.cells.setWord(spare, p.memory.load(p.cells.rounded(locate(p)), size, true));
      return spare;
    };
  }
  if (operand.kind === "SymbolAddress") {
    const { name } = operand;
    return (p) => {
      p.cells.set(spare, p.symbols.addressOf(name), 0);
      return spare;
    };
  }
  const { value } = operand;
  const low = low32(typeof value === "number" ? value : BigInt(value));
  const high = typeof value === "number" ? Math.floor(value / 2 ** 32) : low32(BigInt(value) >> 32n);
  return (p) => {
    p.cells.set(spare, low, high);
    return spare;
  };
}

/** Writing 32 bits of a register clears the rest. */
export function writer(place: x86.Place, type: x86.MachineType): Write {
  const size = sizeOf[type];
  if (place.kind === "Memory") {
    const locate = locator(place);
    return (p, from) =>
      p.memory.store(p.cells.rounded(locate(p)), size, size === 8 ? p.cells.word(from) : p.cells.low(from));
  }
  const { kind, number } = place;
  const isVirtual = kind === "Virtual";
  return ({ cells, scope }, from) =>
    cells.set(isVirtual ? scope.virtuals + number : number, cells.low(from), size === 8 ? cells.high(from) : 0);
}

function anchorOf(base: x86.Base | null): ((p: Processor) => number) | null {
  if (base?.kind === "ThreadBase") return (p) => p.thread.block;
  if (base?.kind === "SlotBase") return ({ scope }) => scope.slotBase + scope.slotOffsets[base.slot];
  return base?.kind === "ArgumentBase" ? (p) => p.scope.argumentBase : null;
}

/** Works out an address, modulo 2 to the 64. The halves are summed apart, where no sum can lose a bit. */
export function locator({ base, index, scale, symbol, offset }: x86.Memory): Read {
  const anchor = anchorOf(base);
  const baseCell = base?.kind === "Physical" || base?.kind === "Virtual" ? codeOf(base) : null;
  const indexCell = index && codeOf(index);
  return (p) => {
    const { cells } = p;
    let low = anchor === null ? offset : offset + anchor(p);
    if (symbol !== null) low += p.symbols.addressOf(symbol);
    let high = 0;
    if (baseCell !== null) {
      const cell = p.cellAt(baseCell);
      low += cells.low(cell) >>> 0;
      high += cells.high(cell);
    }
    if (indexCell !== null) {
      const cell = p.cellAt(indexCell);
      low += scale * (cells.low(cell) >>> 0);
      high += scale * cells.high(cell);
    }
    cells.set(address, low, low >= 0 && low < 2 ** 32 ? high : high + Math.floor(low / 2 ** 32));
    return address;
  };
}
