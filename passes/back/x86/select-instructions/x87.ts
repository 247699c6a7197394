/**
 * Extended, on the x87. A value with one use is computed on the x87's stack when that use comes. Any other lives in a
 * slot of the frame, so the stack is empty between instructions of the graph and the register allocator never sees it.
 */

import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import { asScalar } from "../../../../languages/graph/vectors.ts";
import type { Quantity, RegisterId } from "../../../../languages/kit/ids.ts";
import { extendedSize } from "../../../../languages/reals/extended.ts";
import type { Selector } from "./selector.ts";

const stackSize = 8;

const operators: Readonly<Partial<Record<graph.BinaryOperator | graph.UnaryOperator, x86.X87Operator>>> = {
  ...{ add: "add", sub: "sub", mul: "mul", fdiv: "div" },
  ...{ neg: "neg", fabs: "abs", sqrt: "sqrt" },
};

export class X87 {
  /** The routine's own, then those that are added here. */
  readonly slots: x86.Slot[];
  private readonly s: Selector;
  private readonly names: readonly string[];
  private readonly homes = new Map<RegisterId, x86.Memory>();
  /** Values pass through memory on their way to and from other registers. */
  private scratchSlot: x86.Memory | null = null;

  constructor(s: Selector, { slots, registerNames }: graph.Routine) {
    this.s = s;
    this.slots = [...slots];
    this.names = registerNames;
  }

  /** Puts what an instruction gives into its register's slot. */
  define(to: RegisterId, instruction: graph.Instruction): void {
    if (instruction.kind === "Copy") this.assign(this.home(to), instruction.from);
    else if (instruction.kind === "Load")
      this.copy(this.home(to), this.s.addresses.memory(instruction.address, instruction.offset));
    else {
      this.compute(instruction, 0);
      this.s.emit(x86.X87Store("f80", false, this.home(to)));
    }
  }

  assign(to: x86.Memory, value: RegisterId): void {
    const folded = this.folded(value, 0);
    if (folded === null) this.copy(to, this.inMemory(value));
    else {
      this.compute(folded, 0);
      this.s.emit(x86.X87Store("f80", false, to));
    }
  }

  /** To a Single, a Double or an Int64. */
  convert(to: x86.Virtual, { conversion, type, value }: graph.Convert): void {
    this.push(value, 0);
    this.s.emit(x86.X87Store(cellOf(type), conversion === "trunc", this.scratch()));
    this.s.emit(x86.Move(to.type, to, this.scratch()));
  }

  /** As after `ucomis`, a NaN looks both below and equal. So equality is "equal, and not below". */
  compare({ relation, left, right }: Pick<graph.Branch, "relation" | "left" | "right">): x86.Condition {
    const { s } = this;
    const swap = relation === "lt" || relation === "le";
    this.push(swap ? left : right, 0);
    this.push(swap ? right : left, 1);
    s.emit(x86.X87Compare());
    if (relation !== "eq" && relation !== "ne") return relation === "lt" || relation === "gt" ? "a" : "ae";
    const [equal, notBelow] = (["e", "ae"] as const).map((condition) => {
      const flag = s.temporary("i32");
      s.emit(x86.SetIf(condition, flag));
      s.convert("unsigned", flag, "i8", flag);
      return flag;
    });
    s.emit(x86.Compare("test", "i32", equal, notBelow));
    return relation === "eq" ? "ne" : "e";
  }

  /** `depth` values are on the stack already. */
  private push(register: RegisterId, depth: number): void {
    const folded = this.folded(register, depth);
    if (folded === null) this.s.emit(x86.X87Load("f80", this.inMemory(register)));
    else this.compute(folded, depth);
  }

  /** A register's definition, if it is to be computed here and now. */
  private folded(register: RegisterId, depth: number): graph.Instruction | null {
    const definition = this.s.foldable(register);
    if (definition === null || definition.kind === "Load" || definition.kind === "Copy") return null;
    return definition.kind === "Real" || (this.s.usage.uses[register] === 1 && depth + 2 <= stackSize)
      ? definition
      : null;
  }

  private compute(node: graph.Instruction, depth: number): void {
    const { s } = this;
    if (node.kind === "Real") {
      const cell = typeof node.value === "number" ? "f64" : "f80";
      s.emit(x86.X87Load(cell, s.reals.constant(cell, node.value)));
    } else if (node.kind === "Convert") {
      const [from, cell] = [s.place(node.value), cellOf(asScalar(s.types[node.value]))];
      if (from.kind !== "Memory") s.emit(x86.Move(s.typeOf(node.value), this.scratch(), from));
      s.emit(x86.X87Load(cell, from.kind === "Memory" ? from : this.scratch()));
    } else if (node.kind === "Binary" || node.kind === "Unary") {
      this.push(node.kind === "Binary" ? node.left : node.value, depth);
      if (node.kind === "Binary") this.push(node.right, depth + 1);
      s.emit(x86.X87Operate(operators[node.operator] ?? lacks(node.operator)));
    } else lacks(node.kind);
  }

  private inMemory(register: RegisterId): x86.Memory {
    const load = this.s.foldableLoad(register);
    if (load !== null) return this.s.absorb(load);
    this.s.isWanted[register] = 1;
    return this.home(register);
  }

  /** Integer registers move ten bytes much faster than the x87 does. */
  private copy(to: x86.Memory, from: x86.Memory): void {
    const { s } = this;
    const [mantissa, head] = [s.temporary("i64"), s.temporary("i32")];
    s.emit(x86.Move("i64", mantissa, from));
    s.convert("unsigned", head, "i16", { ...from, offset: from.offset + 8 });
    s.emit(x86.Move("i64", to, mantissa));
    s.emit(x86.Move("i16", { ...to, offset: to.offset + 8 }, head));
  }

  private home(register: RegisterId): x86.Memory {
    const home = this.homes.get(register) ?? this.newSlot(this.names[register], extendedSize);
    this.homes.set(register, home);
    return home;
  }

  private scratch(): x86.Memory {
    this.scratchSlot ??= this.newSlot("x87", 8);
    return this.scratchSlot;
  }

  private newSlot(name: string, size: Quantity): x86.Memory {
    const slot = this.slots.push(x86.Slot(name, size, 8)) - 1;
    // It is used on many lines, so it has no span of its own.
    return x86.Memory(x86.SlotBase(slot), null, 1, null, 0, 0);
  }
}

function lacks(what: string): never {
  throw new Error(`the x87 has no ${what}`);
}

const cellOf = (type: graph.ValueType): x86.X87Cell => (type === "i32" ? lacks("use for an i32") : type);
