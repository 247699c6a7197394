import type * as graph from "../../../languages/generated/AnyGraph.ts";
import * as forms from "../../../languages/generated/GraphForms.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { mapOperands } from "../../../languages/graph/operands.ts";
import { isReal } from "../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { type Constant, wrapped } from "../analysis/arithmetic.ts";
import { ConstantPool } from "./constant-pool.ts";
import { type PhiInput, renameSource, replaceEnding, splitEdge, withoutTarget } from "./edges.ts";
import { type BlockOf, dropUnreachable, Registers, type RoutineOf, withBlocks, withBody } from "./editing.ts";
import { insertBeforeLoop } from "./preheaders.ts";

/**
 * Edits a routine in SSA form, which itself stays as it is. Blocks and registers keep their numbers until `finish`, and
 * every change to an edge keeps the phis right. To add copies, make an `Editor<Copy>` and give its result to `constructSsa`.
 */
export class Editor<Extra extends graph.Instruction = never> {
  private readonly routine: ssa.Routine;
  private readonly edited: BlockOf<ssa.Instruction | Extra>[];
  private readonly registers: Registers;
  private readonly replacements = new Map<RegisterId, RegisterId>();
  private pool: ConstantPool | undefined;
  private known: Map<RegisterId, Constant> | undefined;
  private changesEdges = false;

  constructor(routine: ssa.Routine) {
    this.routine = routine;
    this.edited = routine.blocks.slice();
    this.registers = new Registers(routine);
  }

  /** The blocks as they are now, but for new constants and replaced uses, which wait for `finish`. */
  get blocks(): readonly BlockOf<ssa.Instruction | Extra>[] {
    return this.edited;
  }

  typeOf(register: RegisterId): ssa.RegisterType {
    return this.registers.types[register];
  }

  /** A new register. Listings show its name, if it has one. */
  fresh(type: ssa.RegisterType, name: string = ""): RegisterId {
    return this.registers.add(type, name);
  }

  /** A new register with the name of another, and its type unless one is given. */
  like(register: RegisterId, type: ssa.RegisterType = this.typeOf(register)): RegisterId {
    return this.registers.add(type, this.registers.names[register]);
  }

  /** A register that holds an integer everywhere in the routine. The value is wrapped to the type's width. */
  integer(type: ssa.ValueType, value: bigint | number | string): RegisterId {
    if (isReal(type)) throw new Error(`${type} is no type of integers`);
    this.pool ??= new ConstantPool(this.registers);
    const constant = wrapped(type, BigInt(value));
    const register = this.pool.int(type, constant, this.routine.span);
    this.integers().set(register, constant);
    return register;
  }

  /** The value of a register that `integer` gave, or that the routine's first block sets to an integer. */
  constantIn(register: RegisterId): Constant | undefined {
    return this.integers().get(register);
  }

  /** Whatever reads `register` will read `by`, whose definition must dominate it. The old definition stays. */
  replaceUses(register: RegisterId, by: RegisterId): void {
    const last = this.replacementOf(by);
    if (last !== register) this.replacements.set(register, last);
  }

  setBody(block: BlockId, body: readonly (ssa.Instruction | Extra)[]): void {
    this.edited[block] = withBody(this.edited[block], body);
  }

  /** Adds instructions to a block, just before its ending. */
  append(block: BlockId, instructions: readonly (ssa.Instruction | Extra)[]): void {
    this.setBody(block, this.edited[block].body.concat(instructions));
  }

  /** Puts what `change` gives in the place of each instruction: none to remove it, and `undefined` to keep it. */
  rewrite(
    change: (instruction: ssa.Instruction | Extra, block: BlockId) => readonly (ssa.Instruction | Extra)[] | undefined,
  ): void {
    this.edited.forEach(({ body }, block) => {
      this.setBody(
        block,
        body.flatMap((instruction) => change(instruction, block) ?? [instruction]),
      );
    });
  }

  /** Gives a block another ending. If that adds an edge to a block with phis, `input` says what each of them gets. */
  setEnd(block: BlockId, end: ssa.Ending, input?: PhiInput): void {
    replaceEnding(this.edited, block, end, input);
    this.changesEdges = true;
  }

  /** Adds a block, which is kept only if some edge comes to lead to it. `input` is as for `setEnd`. */
  addBlock(body: readonly (ssa.Instruction | Extra)[], end: ssa.Ending, input?: PhiInput): BlockId {
    const block = this.edited.push(forms.Block(body, ssa.Unreachable(end.span), end.span)) - 1;
    this.setEnd(block, end, input);
    return block;
  }

  /** Removes an edge that is never taken, so that a branch becomes a jump. */
  removeEdge(source: BlockId, target: BlockId): void {
    this.requireEdge(source, target);
    this.setEnd(source, withoutTarget(this.edited[source].end, target));
  }

  /** Puts a new block on an edge, and gives its number. */
  splitEdge(source: BlockId, target: BlockId, body: readonly (ssa.Instruction | Extra)[] = []): BlockId {
    this.requireEdge(source, target);
    this.changesEdges = true;
    return splitEdge(this.edited, source, target, body);
  }

  /** Moves a block's ending, and its instructions from `index` on, to a new block that it jumps to. Gives that block. */
  splitBlock(block: BlockId, index: number): BlockId {
    const { body, end, span } = this.edited[block];
    if (body[index]?.kind === "Phi") throw new Error(`block ${block} cannot be split before a phi`);
    const rest = this.edited.push(forms.Block(body.slice(index), end, span)) - 1;
    this.edited[block] = forms.Block(body.slice(0, index), ssa.Jump(rest, span), span);
    for (const target of successorsOf(end)) renameSource(this.edited, target, block, rest);
    this.changesEdges = true;
    return rest;
  }

  /**
   * Makes instructions run once on the way into a loop from its `entries`. Gives the preheader that holds them: the one
   * block outside the loop that goes to its header, which is new unless there was such a block that goes nowhere else.
   */
  insertBeforeLoop(
    header: BlockId,
    entries: readonly BlockId[],
    instructions: readonly ssa.Instruction[] = [],
  ): BlockId {
    for (const entry of entries) this.requireEdge(entry, header);
    const preheader = insertBeforeLoop(this.edited, this.registers, header, entries, instructions);
    this.changesEdges ||= preheader !== entries[0];
    return preheader;
  }

  /** The new routine. If any edge changed, unreachable blocks are dropped and the rest are numbered again. */
  finish(): RoutineOf<ssa.Instruction | Extra> {
    const blocks = this.edited.map((block) => (this.replacements.size > 0 ? this.withUsesReplaced(block) : block));
    if (this.pool) blocks[0] = withBody(blocks[0], [...this.pool.instructions, ...blocks[0].body]);
    return withBlocks(this.routine, this.changesEdges ? dropUnreachable(blocks) : blocks, this.registers);
  }

  private integers(): Map<RegisterId, Constant> {
    this.known ??= new Map(
      this.routine.blocks[0].body.flatMap((node) => (node.kind === "Int" ? [[node.to, node.value]] : [])),
    );
    return this.known;
  }

  private withUsesReplaced(block: BlockOf<ssa.Instruction | Extra>): BlockOf<ssa.Instruction | Extra> {
    const replace = (register: RegisterId): RegisterId => this.replacementOf(register);
    const body = block.body.map((instruction) => mapOperands(instruction, replace));
    return withBody(block, body, mapOperands(block.end, replace));
  }

  private replacementOf(register: RegisterId): RegisterId {
    let last = register;
    for (let next = this.replacements.get(last); next !== undefined; next = this.replacements.get(last)) last = next;
    return last;
  }

  private requireEdge(source: BlockId, target: BlockId): void {
    if (!successorsOf(this.edited[source].end).includes(target))
      throw new Error(`there is no edge from block ${source} to block ${target}`);
  }
}
