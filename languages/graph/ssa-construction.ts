/**
 * Gives each assignment its own register. A variable may need a phi wherever two of its assignments meet (the iterated
 * dominance frontier, after Cytron et al.), but a phi is only made once something reads it. So the result is pruned
 * without a liveness analysis, whose cost would be variables times blocks.
 */
import type * as graph from "../generated/AnyGraph.ts";
import * as ssa from "../generated/Ssa.ts";
import { type Dominators, dominatorsOf, frontiersOf } from "./dominators.ts";
import { dropUnreachable, Registers, withBlocks, withBody } from "./editing.ts";
import { type Flow, flowOf } from "./flow.ts";
import { forEachOperand, remake, remakeEnding, resultOf } from "./operands.ts";
import { appendAt, none, table } from "./tables.ts";
import { isReal } from "./values.ts";
import { Versions } from "./versions.ts";

/** The routine may already have phis; it may have copies, and registers that are set many times or never. */
export function constructSsa(routine: graph.Routine): ssa.Routine {
  const { blocks, parameters } = routine;
  const flow = flowOf(blocks);
  if (flow.order.length < blocks.length) return constructSsa(withBlocks(routine, dropUnreachable(blocks)));
  const dominators = dominatorsOf(flow);
  const { crossesBlocks, meeting } = findMeetings(routine, flow, dominators);
  const registers = new Registers(routine);
  const versions = new Versions(crossesBlocks);
  const taken = table(crossesBlocks.length, 0);
  const newVersion = (variable: number): number => (taken[variable]++ === 0 ? variable : registers.like(variable));

  // Until it is read, a phi is only an entry here, and the variable's version is a negative number that says which.
  const promised: { variable: number; block: number; register: number }[] = [];
  const unfinished: { block: number; to: number; sources: readonly number[]; reads: number[]; span: number }[] = [];
  const zeros: ssa.Instruction[] = [];
  const promise = (variable: number, block: number): void =>
    versions.set(variable, none - promised.push({ variable, block, register: none }));
  const zeroOf = table(crossesBlocks.length, none);
  const realise = (variable: number, version: number): number => {
    if (version >= 0) return version;
    if (version === none) {
      if (zeroOf[variable] === none) {
        const type = registers.types[variable];
        zeroOf[variable] = registers.add(type);
        zeros.push((isReal(type) ? ssa.Real : ssa.Int)(zeroOf[variable], type, 0, routine.span));
      }
      return zeroOf[variable];
    }
    const phi = promised[none - version - 1];
    if (phi.register === none) {
      const { block } = phi;
      const sources = flow.predecessors[block];
      phi.register = newVersion(phi.variable);
      const reads = table(sources.length, phi.variable);
      unfinished.push({ block, to: phi.register, sources, reads, span: blocks[block].span });
    }
    return phi.register;
  };
  const read = (variable: number): number => realise(variable, versions.current[variable]);

  const renamed = new Array<ssa.Block>(blocks.length);
  const endTimes = table(blocks.length, 0);
  for (const parameter of parameters) versions.set(parameter, newVersion(parameter));
  for (const block of dominators.preorder) {
    versions.enter(block, dominators.parent[block]);
    for (const variable of meeting[block] ?? []) promise(variable, block);
    const body: ssa.Instruction[] = [];
    for (const instruction of blocks[block].body) {
      if (instruction.kind === "Copy") {
        const value = read(instruction.from);
        // What was computed just to be put in a variable takes its name. A constant may be shared, so it has none.
        const last = body.at(-1);
        if (last && last.kind !== "Int" && last.kind !== "SymbolAddress" && resultOf(last) === value) {
          registers.names[value] ||= registers.names[instruction.to];
        }
        versions.set(instruction.to, value);
        continue;
      }
      const variable = resultOf(instruction);
      const to = variable === none ? none : newVersion(variable);
      if (instruction.kind !== "Phi") body.push(remake(instruction, read, to));
      else
        unfinished.push({
          block,
          to,
          sources: instruction.sources,
          reads: [...instruction.values],
          span: instruction.span,
        });
      if (variable !== none) versions.set(variable, to);
    }
    renamed[block] = withBody(blocks[block], body, remakeEnding(blocks[block].end, read));
    endTimes[block] = versions.now;
  }

  // Filling in a phi reads more versions, which can add to the list that this loop is going through.
  const prefixes = new Array<ssa.Instruction[] | undefined>(blocks.length);
  for (const { block, to, sources, reads, span } of unfinished) {
    const values = reads.map((variable, index) => realise(variable, versions.at(variable, endTimes[sources[index]])));
    appendAt(prefixes, block, ssa.Phi(to, sources, values, span));
  }
  if (zeros.length > 0) prefixes[0] = zeros;
  const finished = renamed.map((block, index) => {
    const prefix = prefixes[index];
    return prefix ? ssa.Block(prefix.concat(block.body), block.end, block.span) : block;
  });
  return withBlocks(routine, finished, registers);
}

/** Which registers are read in a block that did not set them, and for each block, those of them that may need a phi. */
function findMeetings(
  { blocks, registerTypes }: graph.Routine,
  flow: Flow,
  dominators: Dominators,
): { crossesBlocks: number[]; meeting: (number[] | undefined)[] } {
  const crossesBlocks = table(registerTypes.length, 0);
  const lastSetIn = table(registerTypes.length, none);
  const alsoSetIn = new Array<number[] | undefined>(registerTypes.length);
  let current = 0;
  const read = (register: number): void => {
    if (lastSetIn[register] !== current) crossesBlocks[register] = 1;
  };
  for (; current < blocks.length; current++) {
    for (const instruction of blocks[current].body) {
      if (instruction.kind === "Phi") for (const value of instruction.values) crossesBlocks[value] = 1;
      else forEachOperand(instruction, read);
      const to = resultOf(instruction);
      if (to === none || lastSetIn[to] === current) continue;
      if (lastSetIn[to] > 0) appendAt(alsoSetIn, to, lastSetIn[to]);
      lastSetIn[to] = current;
    }
    forEachOperand(blocks[current].end, read);
  }

  const frontiers = frontiersOf(flow, dominators);
  const meeting = new Array<number[] | undefined>(blocks.length);
  const lastMet = table(blocks.length, none);
  for (let variable = 0; variable < registerTypes.length; variable++) {
    if (!crossesBlocks[variable] || lastSetIn[variable] <= 0) continue;
    const pending = alsoSetIn[variable] ?? [];
    for (let block: number | undefined = lastSetIn[variable]; block !== undefined; block = pending.pop()) {
      for (const join of frontiers[block] ?? []) {
        if (lastMet[join] === variable) continue;
        lastMet[join] = variable;
        appendAt(meeting, join, variable);
        pending.push(join);
      }
    }
  }
  return { crossesBlocks, meeting };
}
