import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import { none, type Quantity, type RegisterId } from "../../../../languages/kit/ids.ts";
import type { Selector } from "./selector.ts";

/** Small enough that a symbol's address or a slot's offset can still be added within 32 bits. */
const maxOffset = 2 ** 29;
/** How many definitions deep a sum is taken apart. */
const maxDepth = 4;

/** Fits a sum into base + index * scale + symbol + offset. Each `add` method says whether its term found room. */
export class AddressMatcher {
  private readonly selector: Selector;
  /** These three are registers of the graph. An anchor is a slot's or the thread's address, in the base's place. */
  private anchor = none;
  private base = none;
  private index = none;
  private scale = 1;
  private symbol: string | null = null;
  private offset = 0;
  /** `lea` ignores segments, so it cannot start from gs. */
  private mayUseSegment = false;

  constructor(selector: Selector) {
    this.selector = selector;
  }

  /** The memory at a register plus a constant. */
  memory(address: RegisterId, offset: Quantity): x86.Memory {
    if (Math.abs(offset) > maxOffset) {
      const far = this.selector.temporary("i64");
      this.selector.emit(x86.Move("i64", far, x86.Immediate(offset)));
      return x86.Memory(this.selector.register(address), far, 1, null, 0);
    }
    this.reset(offset, true);
    this.addTerm(address, 1, maxDepth);
    return this.finish();
  }

  /** An addition or subtraction as the operand of a `lea`, if it fits. */
  sum(operation: graph.Binary): x86.Memory | null {
    this.reset(0, false);
    return this.addOperation(operation, 1, maxDepth) ? this.finish() : null;
  }

  private reset(offset: Quantity, mayUseSegment: boolean): void {
    this.anchor = this.base = this.index = none;
    this.scale = 1;
    this.symbol = null;
    this.offset = offset;
    this.mayUseSegment = mayUseSegment;
  }

  private finish(): x86.Memory {
    const { selector, base, index } = this;
    const anchor = this.anchor === none ? null : selector.usage.definition[this.anchor];
    const first = base === none ? null : selector.register(base);
    const second = index === none ? null : selector.register(index);
    if (anchor === null) return x86.Memory(first, second, this.scale, this.symbol, this.offset);
    const start = anchor.kind === "SlotAddress" ? x86.SlotBase(anchor.slot) : x86.ThreadBase();
    return x86.Memory(start, first ?? second, this.scale, this.symbol, this.offset);
  }

  private hasRoom(): boolean {
    return Number(this.anchor !== none) + Number(this.base !== none) + Number(this.index !== none) < 2;
  }

  private addTerm(register: RegisterId, scale: number, depth: number): boolean {
    const definition = this.selector.foldable(register);
    switch (definition?.kind) {
      case "Int":
        if (this.addConstant(this.selector.immediate(register), scale)) return true;
        break;
      case "SymbolAddress":
        if (scale !== 1 || this.symbol !== null) break;
        this.symbol = definition.name;
        return true;
      case "SlotAddress":
      case "ThreadAddress":
        if (scale !== 1 || this.anchor !== none || !this.hasRoom()) break;
        if (definition.kind === "ThreadAddress" && !this.mayUseSegment) break;
        this.anchor = register;
        return true;
      case "Binary":
        if (depth > 0 && this.addOperation(definition, scale, depth - 1)) return true;
    }
    return this.addStepped(register, scale) || this.addRegister(register, scale);
  }

  /** Once a loop has computed p + c for its next round, p is taken from that, so that the two can share a register. */
  private addStepped(register: RegisterId, scale: number): boolean {
    const { selector, offset } = this;
    const next = selector.usage.nextValue[register];
    const step = next === none ? null : selector.foldable(next);
    if (step?.kind !== "Binary" || step.operator !== "add" || step.left !== register) return false;
    if (this.addConstant(selector.immediate(step.right), -scale) && this.addRegister(next, scale)) return true;
    this.offset = offset;
    return false;
  }

  private addOperation({ operator, left, right }: graph.Binary, scale: number, depth: number): boolean {
    const constant = this.selector.immediate(right);
    if (operator === "add")
      return this.addBoth(left, depth, right, depth, scale) || this.addBoth(left, 0, right, depth, scale);
    if (constant === null) return false;
    if (operator === "shl") return constant >>> 2 === 0 && this.addScaled(left, scale << constant, depth);
    if (operator === "mul") return this.addScaled(left, scale * constant, depth);
    if (operator !== "sub") return false;
    const { offset } = this;
    if (this.addConstant(constant, -scale) && this.addTerm(left, scale, depth)) return true;
    this.offset = offset;
    return false;
  }

  private addBoth(left: RegisterId, leftDepth: number, right: RegisterId, rightDepth: number, factor: number): boolean {
    const { anchor, base, index, scale, symbol, offset } = this;
    if (this.addTerm(left, factor, leftDepth) && this.addTerm(right, factor, rightDepth)) return true;
    this.anchor = anchor;
    this.base = base;
    this.index = index;
    this.scale = scale;
    this.symbol = symbol;
    this.offset = offset;
    return false;
  }

  private addScaled(register: RegisterId, scale: number, depth: number): boolean {
    return (scale === 1 || scale === 2 || scale === 4 || scale === 8) && this.addTerm(register, scale, depth);
  }

  private addConstant(value: number | null, scale: number): boolean {
    if (value === null || Math.abs(this.offset + value * scale) > maxOffset) return false;
    this.offset = (this.offset + value * scale) | 0;
    return true;
  }

  private addRegister(register: RegisterId, scale: number): boolean {
    if (!this.hasRoom()) return false;
    if (scale === 1 && this.base === none) this.base = register;
    else if (this.index !== none) return false;
    else {
      this.index = register;
      this.scale = scale;
    }
    return true;
  }
}
