/** Edits to a function that is bytes already. Branches name labels and not offsets, so code can go in anywhere. */
import type { Code, Reference } from "../../../../languages/generated/WasmEncoded.ts";
import type { Quantity, RegisterId } from "../../../../languages/kit/ids.ts";
import { ByteWriter } from "../../../../languages/wasm/byte-writer.ts";
import { typeCodes } from "../../../../languages/wasm/opcodes.ts";
import { parseSignature } from "../../../../languages/wasm/types.ts";

export interface Insertion {
  /** The offset of the instruction that it goes before. */
  readonly at: Quantity;
  readonly bytes: string;
  /** With offsets into `bytes`. */
  readonly references: readonly Reference[];
}

const scratch = new ByteWriter();

/** Opcodes below 128, and their immediates. */
export function bytesOf(...numbers: number[]): string {
  for (const number of numbers) scratch.unsigned(number);
  return scratch.take();
}

const moved = (reference: Reference, by: number): Reference => ({ ...reference, offset: reference.offset + by });

/** `insertions` are in order. */
export function withInsertions(code: Code, insertions: readonly Insertion[]): Code {
  const references: Reference[] = [];
  const marks: number[] = [];
  let [bytes, copied, next] = ["", 0, 0];
  for (const insertion of [...insertions, { at: code.bytes.length, bytes: "", references: [] }]) {
    const shift = bytes.length - copied;
    // A reference's offset is the end of its instruction's opcode, and a mark's is the start.
    while (code.references[next]?.offset <= insertion.at) references.push(moved(code.references[next++], shift));
    while (code.marks[marks.length] < insertion.at) marks.push(code.marks[marks.length] + shift);
    references.push(...insertion.references.map((reference) => moved(reference, insertion.at + shift)));
    bytes += code.bytes.slice(copied, insertion.at) + insertion.bytes;
    copied = insertion.at;
  }
  return { ...code, bytes, references, marks };
}

/** Adds an i32. A function starts with the number of its locals, and then has two bytes for each. */
export function withNewLocal(code: Code, name: string): { code: Code; local: RegisterId; bodyStart: Quantity } {
  const parameters = parseSignature(code.signature).parameters.length;
  const count = Math.max(code.localNames.length - parameters, 0);
  const [oldCount, newCount] = [bytesOf(count), bytesOf(count + 1)];
  const oldStart = oldCount.length + 2 * count;
  const heading = newCount + code.bytes.slice(oldCount.length, oldStart) + bytesOf(1, typeCodes.i32);
  const shift = heading.length - oldStart;
  const grown = {
    ...code,
    bytes: heading + code.bytes.slice(oldStart),
    localNames: [...code.localNames, name],
    references: code.references.map((reference) => moved(reference, shift)),
    marks: code.marks.map((offset) => offset + shift),
  };
  return { code: grown, local: parameters + count, bodyStart: heading.length };
}
