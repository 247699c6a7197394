/** Machine code, disassembled from its bytes. */
import type { Code, Data } from "../../generated/AnyX86.ts";
import { type Line, line, phrase } from "../../kit/listing.ts";
import { decode } from "../meaning/decode/index.ts";
import { commented } from "./blocks.ts";
import { endingText, instructionText } from "./instructions.ts";
import { Operands } from "./operands.ts";

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");

export function printCode(code: Code, findData: (name: string) => Data | undefined): Line[] {
  const operands = new Operands([]);
  const label = (offset: number): string => hex(offset, 4);
  const lines = decode(code, findData).map(({ offset, length, instruction, ending, span, variable }) => {
    const bytes = [...code.bytes.slice(offset, offset + length)].map((byte) => hex(byte.charCodeAt(0), 2)).join(" ");
    const text = instruction
      ? instructionText(instruction, operands)
      : ((ending && endingText(ending, operands, label)) ?? "nop");
    return line(
      phrase(span, `${label(offset)}  ${bytes.padEnd(32)} ${commented(text, instruction ? variable : "")}`),
      1,
    );
  });
  return [line(phrase(code.span, `${code.name}: ; ${code.bytes.length} bytes`)), ...lines];
}
