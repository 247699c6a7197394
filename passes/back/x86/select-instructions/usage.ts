import { effects } from "../../../../languages/generated/GraphForms.ts";
import type * as graph from "../../../../languages/generated/PhiFree.ts";
import { forEachOperand } from "../../../../languages/graph/operands.ts";
import { table } from "../../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";

const unseen = -1;

/**
 * How a routine defines and uses its registers, which says when an instruction may be folded into one that uses its
 * result. Instructions and endings are numbered by position, in the order of the blocks.
 */
export class Usage {
  /** The only instruction that defines a register; null for a parameter or what was a phi. */
  readonly definition: (graph.Instruction | null)[];
  readonly uses: number[];
  /** 1 for a register that another block reads or that has several definitions. */
  readonly isShared: number[];
  /** A register that each one is copied to, or -1. */
  readonly copiedTo: RegisterId[];
  /** For what was a phi, a register that is last copied to it, or -1. */
  readonly nextValue: RegisterId[];
  /** The position after the last. */
  end = 0;

  private readonly definedAt: number[];
  private readonly firstBlock: BlockId[];
  /** For each position, the start of the stretch before it in which no register changes its value. */
  private readonly registersStableFrom: number[] = [];
  /** The same, for a stretch in which memory does not change either. */
  private readonly memoryStableFrom: number[] = [];
  private block = 0;

  constructor(routine: graph.Routine, order: readonly BlockId[]) {
    const count = routine.registerTypes.length;
    this.definition = new Array<graph.Instruction | null>(count).fill(null);
    this.uses = table(count, 0);
    this.isShared = table(count, 0);
    this.copiedTo = table(count, -1);
    this.nextValue = table(count, -1);
    this.definedAt = table(count, 0);
    this.firstBlock = table(count, unseen);
    for (const parameter of routine.parameters) this.firstBlock[parameter] = 0;
    for (const block of order) {
      this.block = block;
      this.scan(routine.blocks[block]);
    }
  }

  /** Would a register's definition compute the same at a later position of its block? */
  canRepeatAt(register: RegisterId, position: number): boolean {
    return this.definedAt[register] >= this.registersStableFrom[position] && this.definedAt[register] < position;
  }

  /** May the load that defines a register wait until a later position of its block? */
  canLoadAt(register: RegisterId, position: number): boolean {
    return this.definedAt[register] >= this.memoryStableFrom[position];
  }

  private scan({ body, end }: graph.Block): void {
    let registersStableFrom = this.end;
    let memoryStableFrom = this.end;
    for (let index = 0; index <= body.length; index++) {
      this.registersStableFrom.push(registersStableFrom);
      this.memoryStableFrom.push(memoryStableFrom);
      const position = this.end++;
      forEachOperand(index < body.length ? body[index] : end, this.read);
      if (index === body.length) break;
      const instruction = body[index];
      if (hasEffect(instruction)) memoryStableFrom = this.end;
      if (instruction.kind === "Store" || instruction.kind === "VectorStore" || instruction.to === null) continue;
      const { to } = instruction;
      if (instruction.kind === "Copy") {
        this.copiedTo[instruction.from] = to;
        this.nextValue[to] = instruction.from;
      }
      if (this.firstBlock[to] === unseen) {
        this.firstBlock[to] = this.block;
        this.definition[to] = instruction;
        this.definedAt[to] = position;
      } else {
        this.definition[to] = null;
        this.isShared[to] = 1;
        registersStableFrom = memoryStableFrom = this.end;
      }
    }
  }

  private readonly read = (register: RegisterId): void => {
    this.uses[register]++;
    if (this.firstBlock[register] === unseen) this.firstBlock[register] = this.block;
    else if (this.firstBlock[register] !== this.block) this.isShared[register] = 1;
  };
}

const isDivision = (operator: graph.BinaryOperator): boolean =>
  operator === "sdiv" || operator === "srem" || operator === "udiv" || operator === "urem";

/** Whether an instruction must run even if its result is unused, and no load may move past it. */
export function hasEffect(instruction: graph.Instruction): boolean {
  // Of the binary operators only division faults. A conversion is in range, by a check before it. Two loads would fault
  // with the same error, so their order does not show.
  if (instruction.kind === "Binary") return isDivision(instruction.operator);
  if (instruction.kind === "Convert" || instruction.kind === "Load") return false;
  const may = effects[instruction.kind];
  return may.fault || may.write || may.call;
}
