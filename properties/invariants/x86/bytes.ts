/** What holds of machine code and of the file around it. */
import type * as x86 from "../../../languages/generated/AnyX86.ts";
import type { Violation } from "../../../languages/kit/invariant.ts";
import { definitionsOf, firstViolation, violation } from "../../../languages/x86/check/routines.ts";
import { decode } from "../../../languages/x86/meaning/decode/index.ts";
import { Undecodable } from "../../../languages/x86/meaning/decode/reader.ts";
import { endingText, instructionText } from "../../../languages/x86/print/instructions.ts";
import { Operands } from "../../../languages/x86/print/operands.ts";

const operands = new Operands([]);

// Both sides are spelt as lines of assembly, in which a jump's target is the number of its line.

/** `test` is symmetric, and has only the encoding with memory on the left. */
const asDecoded = (node: x86.Instruction): x86.Instruction =>
  node.kind === "Compare" && node.operator === "test" && node.right.kind === "Memory"
    ? { ...node, left: node.right, right: node.left }
    : node;

function linesOfBlocks({ blocks }: x86.FramedRoutine): string[] {
  const starts = [0];
  for (const { body, end } of blocks)
    starts.push(starts[starts.length - 1] + body.length + Number(end.kind !== "FallThrough"));
  return blocks.flatMap(({ body, end }) => [
    ...body.map((instruction) => instructionText(asDecoded(instruction), operands)),
    ...[endingText(end, operands, (target) => `line ${starts[target]}`) ?? []].flat(),
  ]);
}

function linesOfCode(code: x86.Code, data: ReadonlyMap<string, x86.Data>): string[] {
  const decoded = decode(code, (name) => data.get(name));
  const lineAt = new Map<number, number>();
  let lines = 0;
  for (const { offset, instruction, ending } of decoded) lineAt.set(offset, instruction || ending ? lines++ : lines);
  return decoded.flatMap(({ instruction, ending }) =>
    instruction
      ? instructionText(instruction, operands)
      : ((ending && endingText(ending, operands, (offset) => `line ${lineAt.get(offset)}`)) ?? []),
  );
}

export const codeDecodesToItsSource = {
  name: "code-decodes-to-its-source",
  summary: "A separate decoder reads from the bytes the instructions that were encoded, and the same jump targets.",
  check(program: x86.Program, { before }: { before: x86.Program }): Violation | undefined {
    const data = new Map(definitionsOf(program, "Data").map((definition) => [definition.name, definition]));
    const codes = new Map(definitionsOf(program, "Code").map((definition) => [definition.name, definition]));
    return firstViolation(definitionsOf(before, "FramedRoutine"), (routine) => {
      const code = codes.get(routine.name);
      if (!code) return violation(routine, "has no code");
      try {
        const [expected, actual] = [
          [...linesOfBlocks(routine), "its end"],
          [...linesOfCode(code, data), "its end"],
        ];
        const at = expected.findIndex((text, index) => text !== actual[index]);
        return at < 0 ? undefined : violation(routine, `has "${actual[at]}" in place of "${expected[at]}"`);
      } catch (thrown) {
        if (thrown instanceof Undecodable) return { message: thrown.message };
        throw thrown;
      }
    });
  },
};

export const imageIsSound = {
  name: "image-is-sound",
  summary: "Symbols do not overlap and lie in segments with the right permissions; nothing is writable and executable.",
  check(program: x86.Program): Violation | undefined {
    if (program.kind !== "Image" || !program.image.startsWith("\x7fELF"))
      return violation(program, "is not an ELF file");
    const field = (offset: number, size: number): number =>
      [...program.image.slice(offset, offset + size)].reduceRight((sum, byte) => 256 * sum + byte.charCodeAt(0), 0);
    const segments = Array.from({ length: field(56, 2) }, (_, number) => {
      const header = field(32, 8) + number * field(54, 2);
      const [flags, start] = [field(header + 4, 4), field(header + 16, 8)];
      return { executable: (flags & 1) !== 0, writable: (flags & 2) !== 0, start, end: start + field(header + 40, 8) };
    });
    if (segments.some(({ executable, writable }) => executable && writable))
      return violation(program, "has a segment that is both writable and executable");
    const symbols = definitionsOf(program, "Placed").sort(
      (one, other) => one.address - other.address || one.size - other.size,
    );
    return firstViolation(symbols, (symbol, index) => {
      const limit = symbol.address + symbol.size;
      if (limit > symbols[index + 1]?.address) return violation(symbol, `overlaps ${symbols[index + 1].name}`, symbol);
      const home = segments.find(({ start, end }) => start <= symbol.address && limit <= end);
      const isLoaded = symbol.section === "text" ? home?.executable : home?.writable;
      return isLoaded ? undefined : violation(symbol, "is not in a segment that suits it", symbol);
    });
  },
};
