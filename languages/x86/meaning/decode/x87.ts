/** The x87's opcodes, by the processor's manual. */
import * as x86 from "../../../generated/AnyX86.ts";
import type { Reader } from "./reader.ts";

/** By both their bytes. */
const onTheStack: Readonly<Record<string, x86.X87Operator | undefined>> = {
  ...{ d9e0: "neg", d9e1: "abs", d9fa: "sqrt" },
  ...{ dec1: "add", dec9: "mul", dee9: "sub", def9: "div" },
};

/** By opcode and extension. */
const withMemory: Readonly<Record<string, readonly ["load" | "store" | "truncate", x86.X87Cell] | undefined>> = {
  ...{ "d9/0": ["load", "f32"], "d9/3": ["store", "f32"], "db/5": ["load", "f80"], "db/7": ["store", "f80"] },
  ...{ "dd/0": ["load", "f64"], "dd/1": ["truncate", "i64"], "dd/3": ["store", "f64"] },
  ...{ "df/5": ["load", "i64"], "df/7": ["store", "i64"] },
};

/** Null if the opcode is not one of the x87's. */
export function x87Instruction(r: Reader, opcode: number): x86.Instruction | null {
  if (opcode >> 3 !== 0xd8 >> 3) return null;
  const unknown = (): never => r.fail("an unknown x87 instruction");
  const { extension, rm } = r.modrm();
  if (rm.kind === "Memory") {
    const [action, cell] = withMemory[`${opcode.toString(16)}/${extension}`] ?? unknown();
    return action === "load" ? x86.X87Load(cell, rm) : x86.X87Store(cell, action === "truncate", rm);
  }
  const bytes = (256 * opcode + 0xc0 + 8 * extension + rm.number).toString(16);
  if (bytes === "dfe9") return r.byte() === 0xdd && r.byte() === 0xd8 ? x86.X87Compare() : unknown();
  return x86.X87Operate(onTheStack[bytes] ?? unknown());
}
