/** How far rsp is below the return address at each point of the code. There is no frame pointer, so a backtrace needs it. */
import { Frame } from "../../../../languages/generated/Encoded.ts";
import type { Block, Instruction, Memory, Operand } from "../../../../languages/generated/Ordered.ts";
import type { BlockId, Quantity, RegisterId } from "../../../../languages/kit/ids.ts";
import { successorsOf } from "../../../../languages/x86/control.ts";
import { r11, rsp } from "../../../../languages/x86/registers.ts";

interface Stack {
  /** While a large frame is touched page by page, the depth at which that will end. */
  readonly depth: Quantity;
  readonly isProbing: boolean;
}

export const unknownDepth = -1;

const is = (operand: Operand, { number }: typeof rsp): boolean =>
  operand.kind === "Physical" && operand.number === number;

const lowering =
  (bytes: number) =>
  (stack: Stack): Stack =>
    stack.isProbing ? stack : { depth: stack.depth + bytes, isProbing: false };

const [pushing, popping] = [lowering(8), lowering(-8)];
const endingProbe = ({ depth }: Stack): Stack => ({ depth, isProbing: false });

/** The page-touching loop of a large frame starts with `lea r11, [rsp - size]`. */
function startingProbe({ base, index, offset }: Memory): ((before: Stack) => Stack) | undefined {
  const findsLastPage = base?.kind === "Physical" && is(base, rsp) && index === null && offset < 0;
  return findsLastPage ? ({ depth }) => ({ depth: depth - offset, isProbing: true }) : undefined;
}

/** What an instruction of a prologue or an epilogue does to the stack; nothing for any other. */
function changeBy(node: Instruction): ((before: Stack) => Stack) | undefined {
  const { kind } = node;
  if (kind === "Push" || kind === "Pop") return kind === "Push" ? pushing : popping;
  if (kind === "Binary" && is(node.to, rsp) && node.from.kind === "Immediate")
    return lowering(Number(node.from.value) * (node.operator === "sub" ? 1 : -1));
  if (kind === "Compare" && is(node.left, rsp) && is(node.right, r11)) return endingProbe;
  return kind === "Lea" && is(node.to, r11) ? startingProbe(node.address) : undefined;
}

interface Change {
  /** From the block's start to the end of the instruction. */
  readonly offset: Quantity;
  readonly apply: (before: Stack) => Stack;
}

const noChanges: readonly Change[] = [];

export class FrameDepths {
  private readonly blocks: readonly Block[];
  private readonly changes: (readonly Change[])[];
  private readonly saved = new Set<RegisterId>();

  constructor(blocks: readonly Block[]) {
    this.blocks = blocks;
    this.changes = blocks.map(() => noChanges);
  }

  note(block: BlockId, offset: Quantity, node: Instruction): void {
    const apply = changeBy(node);
    if (!apply) return;
    this.changes[block] = [...this.changes[block], { offset, apply }];
    if (node.kind === "Push") this.saved.add(node.from.number);
  }

  /** `starts` are the blocks' offsets in the finished code. */
  frame(starts: readonly Quantity[]): Frame {
    const [offsets, depths]: number[][] = [[], []];
    function row(offset: Quantity, { depth, isProbing }: Stack): void {
      const shown = isProbing ? unknownDepth : depth;
      if (depths.length > 0 && depths[depths.length - 1] === shown) return;
      if (offsets.at(-1) === offset) depths[depths.length - 1] = shown;
      else depths[offsets.push(offset) - 1] = shown;
    }
    this.atEntries().forEach((atEntry, block) => {
      if (!atEntry) return;
      let stack = atEntry;
      row(starts[block], stack);
      for (const { offset, apply } of this.changes[block]) {
        stack = apply(stack);
        row(starts[block] + offset, stack);
      }
    });
    return Frame(offsets, depths, [...this.saved], 0);
  }

  /** Every way to a block brings the same depth, so the first will do. */
  private atEntries(): (Stack | null)[] {
    const stacks = this.blocks.map((): Stack | null => null);
    stacks[0] = { depth: 0, isProbing: false };
    const reached = [0];
    for (const block of reached) {
      let stack = stacks[block];
      for (const { apply } of this.changes[block]) stack &&= apply(stack);
      for (const next of successorsOf(this.blocks[block].end, block)) {
        if (stacks[next] === null) reached.push(next);
        stacks[next] ??= stack;
      }
    }
    return stacks;
  }
}
