/** The bytes between one block's body and the next. */

import type { Jump, JumpIf } from "../../../../languages/generated/Ordered.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import type { Assembler } from "./assembler.ts";
import { conditionCodes } from "./instructions.ts";
import { shortJumpBytes } from "./relax.ts";

export function encodeJump(out: Assembler, jump: Jump | JumpIf, size: Quantity, destination: number): void {
  const distance = destination - (out.length + size);
  if (jump.kind === "Jump") out.byte(size === shortJumpBytes ? 0xeb : 0xe9);
  else if (size === shortJumpBytes) out.byte(0x70 | conditionCodes[jump.condition]);
  else {
    out.byte(0x0f);
    out.byte(0x80 | conditionCodes[jump.condition]);
  }
  out.integer(distance, size === shortJumpBytes ? 1 : 4);
}

/** The no-op of each length that the processors' manuals recommend. */
const nops: readonly (readonly number[])[] = [
  [],
  [0x90],
  [0x66, 0x90],
  [0x0f, 0x1f, 0x00],
  [0x0f, 0x1f, 0x40, 0],
  [0x0f, 0x1f, 0x44, 0, 0],
  [0x66, 0x0f, 0x1f, 0x44, 0, 0],
  [0x0f, 0x1f, 0x80, 0, 0, 0, 0],
  [0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
];

export function padTo(out: Assembler, offset: Quantity): void {
  while (out.length < offset) for (const byte of nops[Math.min(offset - out.length, 8)]) out.byte(byte);
}
