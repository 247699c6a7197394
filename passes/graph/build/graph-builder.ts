import { failSymbol } from "../../../languages/facts/runtime.ts";
import * as cfg from "../../../languages/generated/Cfg.ts";
import { mapTargets } from "../../../languages/graph/flow.ts";
import { remake, resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { ConstantPool } from "../kit/constant-pool.ts";
import { dropUnreachable, Registers, withBody, withEnd } from "../kit/editing.ts";

const itself = (register: RegisterId): RegisterId => register;

/** Collects one routine's instructions into blocks. */
export class GraphBuilder {
  readonly registers = new Registers();
  readonly constants = new ConstantPool(this.registers);
  private readonly blocks: cfg.Block[] = [];
  /** Where a jump to each block should really go: past it, if it turned out to hold nothing but a jump. */
  private readonly forwarded: BlockId[] = [];
  private readonly unplaced: cfg.Block;
  private body: cfg.Instruction[] = [];
  /** `none` after an ending: what is emitted then cannot be reached, and is thrown away. */
  private current: BlockId;

  constructor(span: number) {
    this.unplaced = cfg.Block([], cfg.Unreachable(span), span);
    this.current = this.newBlock();
  }

  /** A block that can be jumped to now, and started later. */
  newBlock(): BlockId {
    this.forwarded.push(this.blocks.length);
    return this.blocks.push(this.unplaced) - 1;
  }

  /** Goes on in a block, falling into it from the current one. */
  start(block: BlockId, span: number): void {
    this.end(cfg.Jump(block, span));
    this.current = block;
  }

  end(ending: cfg.Ending): void {
    const { current, body } = this;
    if (current !== none) {
      this.blocks[current] = cfg.Block(body, ending, body.length > 0 ? body[0].span : ending.span);
      if (current > 0 && body.length === 0 && ending.kind === "Jump")
        this.forwarded[current] = this.resolve(ending.target);
    }
    this.current = none;
    this.body = [];
  }

  emit(instruction: cfg.Instruction): void {
    this.body.push(instruction);
  }

  /** Emits an instruction, and gives its result. */
  value(instruction: cfg.Instruction & { readonly to: RegisterId }): RegisterId {
    this.body.push(instruction);
    return instruction.to;
  }

  /** Sets a variable. A temporary (a register with no name) that was just computed is computed straight into it. */
  assign(variable: RegisterId, value: RegisterId, span: number): void {
    const { body, registers } = this;
    const last = body.length - 1;
    if (registers.names[value] === "" && last >= 0 && resultOf(body[last]) === value) {
      body[last] = remake(body[last], itself, variable);
    } else body.push(cfg.Copy(variable, value, span));
  }

  /** A block that ends the program with an error. Each check has its own, since the call's place is what gets reported. */
  failure(error: number, span: number): BlockId {
    const block = this.newBlock();
    const call = cfg.Call(null, failSymbol, [this.constants.int("i32", error, span)], span);
    this.blocks[block] = cfg.Block([call], cfg.Unreachable(span), span);
    return block;
  }

  finish(): cfg.Block[] {
    const resolve = (block: BlockId): BlockId => this.resolve(block);
    const blocks = this.blocks.map((block) => withEnd(block, mapTargets(block.end, resolve)));
    blocks[0] = withBody(blocks[0], [...this.constants.instructions, ...blocks[0].body]);
    return dropUnreachable(blocks);
  }

  private resolve(block: BlockId): BlockId {
    const { forwarded } = this;
    let target = block;
    while (forwarded[target] !== target) {
      forwarded[target] = forwarded[forwarded[target]];
      target = forwarded[target];
    }
    return target;
  }
}
