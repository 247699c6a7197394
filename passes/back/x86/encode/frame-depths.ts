/** How far rsp is below the return address at each point of the code. There is no frame pointer, so a backtrace needs it. */
import { Frame } from "../../../../languages/generated/Encoded.ts";
import type { Block, Instruction, Operand } from "../../../../languages/generated/Ordered.ts";
import type { BlockId, Quantity, RegisterId } from "../../../../languages/kit/ids.ts";
import { successorsOf } from "../../../../languages/x86/control.ts";
import { r11, rsp } from "../../../../languages/x86/registers.ts";

interface Stack {
  /** While a large frame is touched page by page, the depth at which that will end. */
  readonly depth: Quantity;
  readonly isProbing: boolean;
}

const unknownDepth = -1;

const is = (operand: Operand, { number }: typeof rsp): boolean =>
  operand.kind === "Physical" && operand.number === number;

/** What an instruction of a prologue or an epilogue does to the stack; nothing for any other. */
function changeBy(node: Instruction): ((before: Stack) => Stack) | undefined {
  const lowering =
    (bytes: number) =>
    (stack: Stack): Stack =>
      stack.isProbing ? stack : { ...stack, depth: stack.depth + bytes };
  if (node.kind === "Push" || node.kind === "Pop") return lowering(node.kind === "Push" ? 8 : -8);
  if (node.kind === "Binary" && is(node.to, rsp) && node.from.kind === "Immediate")
    return lowering(Number(node.from.value) * (node.operator === "sub" ? 1 : -1));
  if (node.kind === "Compare" && is(node.left, rsp) && is(node.right, r11))
    return ({ depth }) => ({ depth, isProbing: false });
  if (node.kind !== "Lea" || !is(node.to, r11)) return undefined;
  const { base, index, offset } = node.address;
  const findsLastPage = base?.kind === "Physical" && is(base, rsp) && index === null && offset < 0;
  return findsLastPage ? ({ depth }) => ({ depth: depth - offset, isProbing: true }) : undefined;
}

interface Change {
  /** From the block's start to the end of the instruction. */
  readonly offset: Quantity;
  readonly apply: (before: Stack) => Stack;
}

export class FrameDepths {
  private readonly changes: (Change[] | undefined)[] = [];
  private readonly saved = new Set<RegisterId>();

  note(block: BlockId, offset: Quantity, node: Instruction): void {
    const apply = changeBy(node);
    if (!apply) return;
    this.changes[block] ??= [];
    this.changes[block].push({ offset, apply });
    if (node.kind === "Push") this.saved.add(node.from.number);
  }

  /** `starts` are the blocks' offsets in the finished code. */
  frame(blocks: readonly Block[], starts: readonly Quantity[]): Frame {
    const [offsets, depths]: number[][] = [[], []];
    function row(offset: Quantity, { depth, isProbing }: Stack): void {
      if (offsets.at(-1) === offset) for (const column of [offsets, depths]) column.pop();
      const shown = isProbing ? unknownDepth : depth;
      if (depths.at(-1) === shown) return;
      offsets.push(offset);
      depths.push(shown);
    }
    this.atEntries(blocks).forEach((atEntry, block) => {
      let stack = atEntry;
      row(starts[block], stack);
      for (const { offset, apply } of this.changes[block] ?? []) {
        stack = apply(stack);
        row(starts[block] + offset, stack);
      }
    });
    return Frame(offsets, depths, [...this.saved], 0);
  }

  /** Every way to a block brings the same depth, so the first will do. */
  private atEntries(blocks: readonly Block[]): Stack[] {
    const stacks: Stack[] = [{ depth: 0, isProbing: false }];
    const reached = [0];
    for (const block of reached) {
      const atEnd = this.changes[block]?.reduce((stack, { apply }) => apply(stack), stacks[block]) ?? stacks[block];
      for (const next of successorsOf(blocks[block].end, block)) {
        if (!stacks[next]) reached.push(next);
        stacks[next] ??= atEnd;
      }
    }
    return stacks;
  }
}
