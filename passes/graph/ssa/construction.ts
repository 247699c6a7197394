/**
 * Gives each assignment its own register. Wherever assignments meet, a phi is promised, but it is only made once
 * something reads it. So the result is pruned without a liveness analysis, whose cost would be variables times blocks.
 */

import type * as graph from "../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { remake, resultOf } from "../../../languages/graph/operands.ts";
import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import { isReal } from "../../../languages/graph/values.ts";
import { isVector, vectors } from "../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { dominatorsOf } from "../analysis/dominators.ts";
import { type Flow, flowOf } from "../analysis/flow.ts";
import { dropUnreachable, Registers, withBlocks, withBody } from "../kit/editing.ts";
import { findMeetings } from "./meetings.ts";
import { Versions } from "./versions.ts";

/** The routine may already have phis; it may have copies, and registers that are set many times or never. */
export function constructSsa(routine: graph.Routine): ssa.Routine {
  const flow = flowOf(routine.blocks);
  if (flow.order.length < routine.blocks.length)
    return constructSsa(withBlocks(routine, dropUnreachable(routine.blocks)));
  const dominators = dominatorsOf(flow);
  const { crossesBlocks, meeting } = findMeetings(routine, flow, dominators);
  const renamer = new Renamer(routine, flow, crossesBlocks);
  const renamed = new Array<ssa.Block>(routine.blocks.length);
  for (const block of dominators.preorder)
    renamed[block] = renamer.rename(block, dominators.parent[block], meeting[block] ?? []);
  const prefixes = renamer.finish();
  const blocks = renamed.map((block, number) => {
    const prefix = prefixes[number];
    return prefix ? ssa.Block(prefix.concat(block.body), block.end, block.span) : block;
  });
  return withBlocks(routine, blocks, renamer.registers);
}

/** A version is a register, or `none` while the variable is unset, or a lower number that stands for a promised phi. */
class Renamer {
  readonly registers: Registers;
  private readonly routine: graph.Routine;
  private readonly flow: Flow;
  private readonly versions: Versions;
  private readonly timesSet: number[];
  /** When each block was renamed, by the clock of `versions`. */
  private readonly times: number[];
  private readonly promised: { readonly variable: RegisterId; readonly block: BlockId; register: RegisterId }[] = [];
  /** Phis whose values still name variables, since their sources may not have been renamed yet. */
  private readonly unfinished: { readonly block: BlockId; readonly phi: ssa.Phi }[] = [];
  /** For each variable that is read while unset, the register of its zero. */
  private readonly zeros = new Map<RegisterId, RegisterId>();
  private readonly read = (variable: RegisterId): RegisterId =>
    this.registerOf(variable, this.versions.current[variable]);

  constructor(routine: graph.Routine, flow: Flow, crossesBlocks: readonly number[]) {
    this.registers = new Registers(routine);
    this.routine = routine;
    this.flow = flow;
    this.versions = new Versions(crossesBlocks);
    this.timesSet = table(crossesBlocks.length, 0);
    this.times = table(routine.blocks.length, 0);
    for (const parameter of routine.parameters) this.versions.set(parameter, this.newRegister(parameter));
  }

  /** Gives the block without its phis. Blocks must come in a preorder of the dominator tree. */
  rename(block: BlockId, dominator: BlockId, meeting: readonly RegisterId[]): ssa.Block {
    const { versions } = this;
    const original = this.routine.blocks[block];
    versions.enter(block, dominator);
    this.times[block] = versions.now;
    for (const variable of meeting)
      versions.set(variable, none - this.promised.push({ variable, block, register: none }));
    const body: ssa.Instruction[] = [];
    for (const instruction of original.body) {
      const variable = resultOf(instruction);
      if (instruction.kind === "Copy") {
        versions.set(variable, this.copy(instruction, body.at(-1)));
        continue;
      }
      const to = variable === none ? none : this.newRegister(variable);
      if (instruction.kind !== "Phi") body.push(remake(instruction, this.read, to));
      else this.unfinished.push({ block, phi: ssa.Phi(to, instruction.sources, instruction.values, instruction.span) });
      if (variable !== none) versions.set(variable, to);
    }
    return withBody(original, body, remake(original.end, this.read, none));
  }

  /** What goes at the start of each block: its phis, or for the entry, the zeros. */
  finish(): (ssa.Instruction[] | undefined)[] {
    const { versions, times, registers, routine } = this;
    const prefixes = new Array<ssa.Instruction[] | undefined>(times.length);
    // Filling in a phi reads more versions, which can add to the list that this loop is going through.
    for (const { block, phi } of this.unfinished) {
      const values = phi.values.map((variable, index) =>
        this.registerOf(variable, versions.at(variable, times[phi.sources[index]])),
      );
      appendAt(prefixes, block, ssa.Phi(phi.to, phi.sources, values, phi.span));
    }
    for (const zero of this.zeros.values()) {
      const type = registers.types[zero];
      const [scalar, lane] = isVector(type)
        ? [vectors[type].scalar, registers.add(vectors[type].scalar)]
        : [type, zero];
      appendAt(prefixes, 0, (isReal(scalar) ? ssa.Real : ssa.Int)(lane, scalar, 0, routine.span));
      if (isVector(type)) appendAt(prefixes, 0, ssa.Splat(zero, type, lane, routine.span));
    }
    return prefixes;
  }

  /** What was computed just to be put in a variable takes its name; but not a constant, which may be shared. */
  private copy({ to, from }: graph.Copy, last: ssa.Instruction | undefined): RegisterId {
    const value = this.read(from);
    if (last && resultOf(last) === value && last.kind !== "Int" && last.kind !== "SymbolAddress") {
      this.registers.names[value] ||= this.registers.names[to];
    }
    return value;
  }

  /** The first version keeps the variable's number, so that most instructions stay as they are. */
  private newRegister(variable: RegisterId): RegisterId {
    return this.timesSet[variable]++ === 0 ? variable : this.registers.like(variable);
  }

  private registerOf(variable: RegisterId, version: number): RegisterId {
    if (version >= 0) return version;
    if (version === none) {
      const zero = this.zeros.get(variable) ?? this.registers.add(this.registers.types[variable]);
      this.zeros.set(variable, zero);
      return zero;
    }
    const promise = this.promised[none - version - 1];
    if (promise.register === none) {
      const { block } = promise;
      const sources = this.flow.predecessors[block];
      promise.register = this.newRegister(promise.variable);
      const phi = ssa.Phi(
        promise.register,
        sources,
        table(sources.length, promise.variable),
        this.routine.blocks[block].span,
      );
      this.unfinished.push({ block, phi });
    }
    return promise.register;
  }
}
