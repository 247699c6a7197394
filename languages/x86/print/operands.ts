/** Operands in Intel's syntax. A virtual register is %NAME.N, with d, w or b for its low part as in r8d. */
import type { Base, MachineType, Memory, Operand, Register, X87Cell } from "../../generated/AnyX86.ts";
import { isSse, isXmm } from "../registers.ts";

const legacy = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"];
const suffixes: Readonly<Record<MachineType, string>> = {
  i8: "b",
  i16: "w",
  i32: "d",
  i64: "",
  f32: "",
  f64: "",
  v128: "",
};
const sizes: Readonly<Record<MachineType, string>> = {
  i8: "byte",
  i16: "word",
  i32: "dword",
  i64: "qword",
  f32: "dword",
  f64: "qword",
  v128: "xmmword",
};

function physicalName(number: number, type: MachineType): string {
  if (isXmm(number)) return `xmm${number - 16}`;
  if (number >= 8) return `r${number}${suffixes[type]}`;
  if (type === "i8") return `${legacy[number].replace("x", "")}l`;
  return (type === "i16" ? "" : type === "i32" ? "e" : "r") + legacy[number];
}

export function registerText(register: Register, type: MachineType): string {
  if (register.kind === "Physical") return physicalName(register.number, type);
  return `%${register.name && `${register.name}.`}${register.number}${isSse(register.type) ? "" : suffixes[type]}`;
}

/** Prints the operands of a routine whose slots have these labels. */
export class Operands {
  private readonly slots: readonly string[];

  constructor(slots: readonly string[]) {
    this.slots = slots;
  }

  text(operand: Operand, type: MachineType): string {
    if (operand.kind === "Immediate") return String(operand.value);
    if (operand.kind === "SymbolAddress") return operand.name;
    return operand.kind === "Memory" ? `${sizes[type]} ${this.address(operand)}` : registerText(operand, type);
  }

  x87(memory: Memory, cell: X87Cell): string {
    return `${cell === "f80" ? "tbyte" : sizes[cell]} ${this.address(memory)}`;
  }

  address({ base, index, scale, symbol, offset }: Memory): string {
    const scaled = index && registerText(index, "i64") + (scale === 1 ? "" : `*${scale}`);
    const sum = [symbol, base && this.base(base), scaled].filter((term) => term !== null).join(" + ");
    const displacement = sum === "" ? offset : offset === 0 ? "" : offset < 0 ? ` - ${-offset}` : ` + ${offset}`;
    return `${base?.kind === "ThreadBase" ? "gs:" : ""}[${sum}${displacement}]`;
  }

  private base(base: Base): string | null {
    if (base.kind === "ThreadBase") return null;
    if (base.kind === "SlotBase") return this.slots[base.slot];
    return base.kind === "ArgumentBase" ? "$arguments" : registerText(base, "i64");
  }
}
