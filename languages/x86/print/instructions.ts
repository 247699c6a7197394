/** One instruction as assembly, spelt as the processor will see it. */
import type * as x86 from "../../generated/AnyX86.ts";
import { mnemonicOf } from "../packed.ts";
import { isReal, isSse, isXmm } from "../registers.ts";
import type { Operands } from "./operands.ts";

const assembly = (mnemonic: string, ...operands: string[]): string => `${mnemonic} ${operands.join(", ")}`.trimEnd();

const scalar = (type: x86.MachineType): string => (type === "f32" ? "ss" : "sd");

const typeOf = (register: x86.Register): x86.MachineType =>
  register.kind === "Virtual" ? register.type : isXmm(register.number) ? "f64" : "i64";

const fullNames = (registers: readonly x86.Register[], o: Operands): string =>
  registers.map((register) => o.text(register, typeOf(register))).join(", ");

const x87Operations: Readonly<Record<x86.X87Operator, string>> = {
  ...{ add: "faddp st(1), st", sub: "fsubp st(1), st", mul: "fmulp st(1), st", div: "fdivp st(1), st" },
  ...{ neg: "fchs", abs: "fabs", sqrt: "fsqrt" },
};

export function instructionText(node: x86.Instruction, o: Operands): string {
  switch (node.kind) {
    case "Move":
      return move(node, o);
    case "Clear":
      return assembly(isSse(typeOf(node.to)) ? "xorps" : "xor", o.text(node.to, "i32"), o.text(node.to, "i32"));
    case "Lea":
      return assembly("lea", o.text(node.to, node.type), o.address(node.address));
    case "Convert":
      return convert(node, o);
    case "Binary":
      return binary(node, o);
    case "Scale":
      return assembly("imul", o.text(node.to, node.type), o.text(node.from, node.type), String(node.factor));
    case "Unary":
      return assembly(node.operator, o.text(node.to, node.type));
    case "SpreadSign":
      return node.type === "i64" ? "cqo" : "cdq";
    case "Wide":
      return assembly(node.operator, o.text(node.by, node.type));
    case "Compare": {
      const { operator, type, left, right } = node;
      return assembly(isReal(type) ? `ucomi${scalar(type)}` : operator, o.text(left, type), o.text(right, type));
    }
    case "SetIf":
      return assembly(`set${node.condition}`, o.text(node.to, "i8"));
    case "MoveIf":
      return assembly(`cmov${node.condition}`, o.text(node.to, node.type), o.text(node.from, node.type));
    case "Packed":
    case "PackedShift": {
      const mnemonic = mnemonicOf(node.operator, node.lanes) ?? `${node.operator}.${node.lanes}`;
      const second = node.kind === "Packed" ? o.text(node.from, "v128") : String(node.count);
      return assembly(mnemonic, o.text(node.to, "v128"), second);
    }
    case "PackedConvert":
      return assembly(node.operator, o.text(node.to, "v128"), o.text(node.from, "v128"));
    case "Shuffle":
      return assembly("pshufd", o.text(node.to, "v128"), o.text(node.from, "v128"), `0x${node.order.toString(16)}`);
    case "SignMask":
      return assembly("pmovmskb", o.text(node.to, "i32"), o.text(node.from, "v128"));
    case "X87Load":
      return assembly(node.cell === "i64" ? "fild" : "fld", o.x87(node.from, node.cell));
    case "X87Store":
      return assembly(node.truncates ? "fisttp" : node.cell === "i64" ? "fistp" : "fstp", o.x87(node.to, node.cell));
    case "X87Operate":
      return x87Operations[node.operator];
    case "X87Compare":
      return "fucomip st, st(1); fstp st(0)";
    case "Receive":
      return `receive (${fullNames(node.parameters, o)})`;
    case "Invoke": {
      const args = node.args.map((argument, index) => o.text(argument, node.types[index])).join(", ");
      return `${node.to ? `${fullNames([node.to], o)} = ` : ""}invoke ${o.text(node.target, "i64")}(${args})`;
    }
    case "Call":
      return assembly("call", o.text(node.target, "i64"));
    case "Push":
      return assembly("push", o.text(node.from, "i64"));
    case "Pop":
      return assembly("pop", o.text(node.to, "i64"));
  }
}

function move({ type, to, from }: x86.Move, o: Operands): string {
  const touchesMemory = to.kind === "Memory" || from.kind === "Memory";
  const mnemonic = !isSse(type) ? "mov" : touchesMemory ? `mov${type === "v128" ? "ups" : scalar(type)}` : "movaps";
  // Writing the low half of a register clears the rest, and takes fewer bytes.
  if (!touchesMemory && from.kind === "SymbolAddress") return assembly(mnemonic, o.text(to, "i32"), from.name);
  if (!touchesMemory && from.kind === "Immediate" && from.value === Number(from.value) >>> 0) {
    return assembly(mnemonic, o.text(to, "i32"), String(from.value | 0));
  }
  return assembly(mnemonic, o.text(to, type), o.text(from, type));
}

function binary({ operator, type, to, from }: x86.Binary, o: Operands): string {
  const target = o.text(to, type);
  if (!isReal(type)) {
    const isShift = operator === "shl" || operator === "shr" || operator === "sar";
    return assembly(operator === "mul" ? "imul" : operator, target, o.text(from, isShift ? "i8" : type));
  }
  if (operator === "and" || operator === "or" || operator === "xor") {
    return assembly(
      `${operator}ps`,
      target,
      from.kind === "Memory" ? `xmmword ${o.address(from)}` : o.text(from, type),
    );
  }
  return assembly((operator === "equal" ? "cmpeq" : operator) + scalar(type), target, o.text(from, type));
}

function convert({ conversion, type, to, fromType, from }: x86.Convert, o: Operands): string {
  const mnemonics: Record<x86.Conversion, string> = {
    signed: fromType === "i32" ? "movsxd" : "movsx",
    unsigned: fromType === "i32" ? "mov" : "movzx",
    itof: `cvtsi2${scalar(type)}`,
    trunc: `cvtt${scalar(fromType)}2si`,
    round: `cvt${scalar(fromType)}2si`,
    resize: `cvt${scalar(fromType)}2${scalar(type)}`,
    sqrt: `sqrt${scalar(type)}`,
    bits: type === "i64" || fromType === "i64" ? "movq" : "movd",
  };
  return assembly(mnemonics[conversion], o.text(to, conversion === "unsigned" ? "i32" : type), o.text(from, fromType));
}

/** Null for an ending that takes no instruction. */
export function endingText(end: x86.Ending, o: Operands, label: (target: number) => string): string | null {
  switch (end.kind) {
    case "Jump":
      return `jmp ${label(end.target)}`;
    case "JumpIf":
      return `j${end.condition} ${label(end.target)}`;
    case "Branch":
      return `j${end.condition} ${label(end.whenTrue)} else ${label(end.whenFalse)}`;
    case "JumpTable":
      return `jmp (${end.targets.map(label).join(", ")})[${o.text(end.index, "i64")}]`;
    case "Return":
      return end.value === null ? "return" : `return ${o.text(end.value, end.type)}`;
    case "Ret":
      return "ret";
    case "Trap":
      return "ud2";
    case "FallThrough":
      return null;
  }
}
