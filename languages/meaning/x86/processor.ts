import type * as x86 from "../../generated/AnyX86.ts";
import { isReal, isXmm, rax, rdx, rsp, sizeOf } from "../../x86/registers.ts";
import type { Machine } from "../machine/machine.ts";
import type { Thread } from "../machine/threads.ts";
import { binary, compare, convert, holds, wide } from "./arithmetic.ts";
import { Cells } from "./cells.ts";
import type { Source } from "./routines.ts";

/** After the 32 physical registers come cells for two operands and an address, and then each active routine's virtual registers. */
const [first, second, address] = [32, 33, 34];
export const firstVirtual = 35;

/** Only a comparison leaves flags that the compiler may use. */
const spoiled = -1;

/** What operands mean in the routine that is running. */
export interface Scope {
  /** The cell of its virtual register 0. */
  readonly virtuals: number;
  /** rsp before the call that started it. */
  readonly argumentBase: number;
  readonly slotBase: number;
  readonly slotOffsets: readonly number[];
}

export type Plain = Exclude<x86.Instruction, x86.Receive | x86.Invoke | x86.Call>;

/** One thread's registers, and the meaning of the instructions that do not transfer control. */
export class Processor {
  readonly cells = new Cells();
  scope: Scope = { virtuals: firstVirtual, argumentBase: 0, slotBase: 0, slotOffsets: [] };
  private flags = spoiled;
  private readonly machine: Machine<Source>;
  private readonly thread: Thread;

  constructor(machine: Machine<Source>, thread: Thread) {
    this.machine = machine;
    this.thread = thread;
    for (let cell = 0; cell < firstVirtual; cell++) this.cells.spoil(cell);
    this.stackPointer = thread.stackPointer;
  }

  get stackPointer(): number {
    return this.cells.rounded(rsp.number);
  }

  set stackPointer(address: number) {
    this.cells.setWord(rsp.number, address);
  }

  spoilFlags(): void {
    this.flags = spoiled;
  }

  holds(condition: x86.Condition): boolean {
    if (this.flags === spoiled) this.machine.monitor.violate("makes-sense", "a condition follows no comparison");
    return holds(condition, this.flags);
  }

  cellOf(register: x86.Register): number {
    return register.kind === "Physical" ? register.number : this.scope.virtuals + register.number;
  }

  /** A cell that holds an operand's value. */
  read(operand: x86.Operand, type: x86.MachineType, spare: number = second): number {
    const { cells, machine } = this;
    if (operand.kind === "Physical" || operand.kind === "Virtual") return this.cellOf(operand);
    if (operand.kind === "Memory")
      cells.setWord(spare, machine.memory.load(this.addressOf(operand), sizeOf[type], true));
    else if (operand.kind === "SymbolAddress") cells.setWord(spare, machine.symbols.addressOf(operand.name));
    else cells.setWord(spare, typeof operand.value === "number" ? operand.value : BigInt(operand.value));
    return spare;
  }

  /** Writing 32 bits of a register clears the rest. */
  write(place: x86.Place, type: x86.MachineType, from: number): void {
    const { cells } = this;
    const size = sizeOf[type];
    if (place.kind !== "Memory") cells.set(this.cellOf(place), cells.low(from), size === 8 ? cells.high(from) : 0);
    else this.machine.memory.store(this.addressOf(place), size, size === 8 ? cells.word(from) : cells.low(from));
  }

  execute(node: Plain): void {
    const { cells } = this;
    switch (node.kind) {
      case "Move":
        this.write(node.to, node.type, this.read(node.from, node.type));
        break;
      case "Lea":
        this.sum(node.address, first);
        this.write(node.to, node.type, first);
        break;
      case "Binary":
        binary(cells, node.operator, node.type, this.copyOf(node.to, node.type), this.read(node.from, node.type));
        this.writeResult(node.to, node.type);
        break;
      case "Scale":
        cells.setWord(second, node.factor);
        binary(cells, "mul", node.type, this.copyOf(node.from, node.type), second);
        this.writeResult(node.to, node.type);
        break;
      case "Unary":
        cells.setWord(first, node.operator === "neg" ? 0 : -1);
        binary(cells, "sub", node.type, first, this.read(node.to, node.type));
        this.writeResult(node.to, node.type);
        break;
      case "Clear":
        cells.set(first, 0, 0);
        this.writeResult(
          node.to,
          (node.to.kind === "Virtual" ? isReal(node.to.type) : isXmm(node.to.number)) ? "f64" : "i64",
        );
        break;
      case "Convert":
        convert(cells, node, first, this.read(node.from, node.fromType));
        this.write(node.to, node.type, first);
        break;
      case "SpreadSign":
        cells.setWord(first, (node.type === "i64" ? cells.high(rax.number) : cells.low(rax.number)) >> 31);
        this.write(rdx, node.type, first);
        break;
      case "Wide":
        wide(cells, node, this.read(node.by, node.type));
        this.flags = spoiled;
        break;
      case "Compare": {
        const left = this.copyOf(node.left, node.type);
        let right = this.read(node.right, node.type);
        if (node.operator === "test") {
          binary(cells, "and", node.type, left, right);
          right = second;
          cells.set(right, 0, 0);
        }
        this.flags = compare(cells, node.type, left, right);
        break;
      }
      case "SetIf": {
        const cell = this.cellOf(node.to);
        cells.set(cell, (cells.low(cell) & ~0xff) | Number(this.holds(node.condition)), cells.high(cell));
        break;
      }
      case "MoveIf": {
        const from = this.read(node.from, node.type);
        this.write(node.to, node.type, this.holds(node.condition) ? from : this.cellOf(node.to));
        break;
      }
      case "Push":
        this.machine.memory.store(this.stackPointer - 8, 8, cells.word(this.cellOf(node.from)));
        this.stackPointer -= 8;
        break;
      case "Pop":
        this.stackPointer += 8;
        cells.setWord(this.cellOf(node.to), this.machine.memory.load(this.stackPointer - 8, 8, true));
        break;
      default:
        node satisfies never;
    }
  }

  private copyOf(place: x86.Place, type: x86.MachineType): number {
    const cell = this.read(place, type, first);
    this.cells.set(first, this.cells.low(cell), this.cells.high(cell));
    return first;
  }

  private writeResult(place: x86.Place, type: x86.MachineType): void {
    this.write(place, type, first);
    if (!isReal(type)) this.flags = spoiled;
  }

  private addressOf(memory: x86.Memory): number {
    this.sum(memory, address);
    return this.cells.rounded(address);
  }

  /** Works out an address, modulo 2 to the 64. The halves are summed apart, where no sum can lose a bit. */
  private sum({ base, index, scale, symbol, offset }: x86.Memory, into: number): void {
    const { cells, scope } = this;
    let low = offset + (symbol === null ? 0 : this.machine.symbols.addressOf(symbol));
    let high = 0;
    if (base?.kind === "ThreadBase") low += this.thread.block;
    else if (base?.kind === "SlotBase") low += scope.slotBase + scope.slotOffsets[base.slot];
    else if (base?.kind === "ArgumentBase") low += scope.argumentBase;
    else if (base !== null) {
      low += cells.low(this.cellOf(base)) >>> 0;
      high += cells.high(this.cellOf(base));
    }
    if (index !== null) {
      low += scale * (cells.low(this.cellOf(index)) >>> 0);
      high += scale * cells.high(this.cellOf(index));
    }
    cells.set(into, low, high + Math.floor(low / 2 ** 32));
  }
}
