/** The bytes of the x87's instructions. */
import type * as x86 from "../../../../languages/generated/Ordered.ts";
import type { Assembler } from "./assembler.ts";

type WithOperand = readonly [opcode: number, extension: number];

const loads: Readonly<Record<x86.X87Cell, WithOperand>> = {
  i64: [0xdf, 5],
  f32: [0xd9, 0],
  f64: [0xdd, 0],
  f80: [0xdb, 5],
};
const stores: Readonly<Record<x86.X87Cell, WithOperand>> = {
  i64: [0xdf, 7],
  f32: [0xd9, 3],
  f64: [0xdd, 3],
  f80: [0xdb, 7],
};
const fisttp: WithOperand = [0xdd, 1];

const operations: Readonly<Record<x86.X87Operator, readonly number[]>> = {
  ...{ add: [0xde, 0xc1], sub: [0xde, 0xe9], mul: [0xde, 0xc9], div: [0xde, 0xf9] },
  ...{ neg: [0xd9, 0xe0], abs: [0xd9, 0xe1], sqrt: [0xd9, 0xfa] },
};
const compareAndPopBoth = [0xdf, 0xe9, 0xdd, 0xd8];

export function encodeX87(out: Assembler, node: x86.X87Load | x86.X87Store | x86.X87Operate | x86.X87Compare): void {
  if (node.kind === "X87Operate" || node.kind === "X87Compare") {
    for (const byte of node.kind === "X87Compare" ? compareAndPopBoth : operations[node.operator]) out.byte(byte);
    return;
  }
  const [opcode, extension] = node.kind === "X87Load" ? loads[node.cell] : node.truncates ? fisttp : stores[node.cell];
  out.modrm(opcode, 0, extension, node.kind === "X87Load" ? node.from : node.to);
}
