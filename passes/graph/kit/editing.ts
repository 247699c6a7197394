/** Making new routines and blocks from old ones. Whatever does not change stays the same object. */

import * as graph from "../../../languages/generated/AnyGraph.ts";
import * as forms from "../../../languages/generated/GraphForms.ts";
import { mapTargets, successorsOf, targetsOf } from "../../../languages/graph/flow.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { mapList } from "../../../languages/kit/node.ts";
import { reversePostorder } from "../analysis/flow.ts";

export type BlockOf<I> = forms.Block<I, graph.Ending>;
export type RoutineOf<I> = forms.Routine<graph.Slot, BlockOf<I>>;

/** A routine's register tables, while a pass adds to them. */
export class Registers {
  readonly types: graph.RegisterType[];
  readonly names: string[];

  constructor(routine?: graph.Routine) {
    this.types = routine?.registerTypes.slice() ?? [];
    this.names = routine?.registerNames.slice() ?? [];
  }

  add(type: graph.RegisterType, name: string = ""): RegisterId {
    this.names.push(name);
    return this.types.push(type) - 1;
  }

  /** Another register with the type and name of this one. */
  like(register: RegisterId): RegisterId {
    return this.add(this.types[register], this.names[register]);
  }
}

function sameItems<T>(left: readonly T[], right: readonly T[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}

export function withBody<I>(block: graph.Block, body: readonly I[], end?: graph.Ending): BlockOf<I>;
export function withBody(block: graph.Block, body: graph.Block["body"], end: graph.Ending = block.end): graph.Block {
  return end === block.end && sameItems(body, block.body) ? block : forms.Block(body, end, block.span);
}

export const withEnd = <I>(block: BlockOf<I>, end: graph.Ending): BlockOf<I> =>
  end === block.end ? block : forms.Block(block.body, end, block.span);

export function withBlocks<I>(
  routine: graph.Routine,
  blocks: readonly BlockOf<I>[],
  registers?: Registers,
  slots?: readonly graph.Slot[],
): RoutineOf<I>;
export function withBlocks(
  routine: graph.Routine,
  blocks: readonly graph.Block[],
  registers?: Registers,
  slots: readonly graph.Slot[] = routine.slots,
): graph.Routine {
  if (slots === routine.slots && sameItems(blocks, routine.blocks)) return routine;
  const { name, inlining, parameters, result, registerTypes, registerNames, span } = routine;
  const [types, names] = registers ? [registers.types, registers.names] : [registerTypes, registerNames];
  return graph.Routine(name, inlining, parameters, result, types, names, slots, blocks, span);
}

/** Changes the phis at a block's start. */
export function mapPhis<I extends graph.Instruction>(
  block: BlockOf<I>,
  change: (phi: graph.Phi) => graph.Phi,
): BlockOf<I>;
export function mapPhis(block: graph.Block, change: (phi: graph.Phi) => graph.Phi): graph.Block {
  let changed: graph.Instruction[] | undefined;
  for (let index = 0; index < block.body.length; index++) {
    const phi = block.body[index];
    if (phi.kind !== "Phi") break;
    const next = change(phi);
    if (next === phi) continue;
    changed ??= block.body.slice();
    changed[index] = next;
  }
  return changed ? graph.Block(changed, block.end, block.span) : block;
}

export const hasPhis = ({ body }: graph.Block): boolean => body.length > 0 && body[0].kind === "Phi";

export const phisOf = ({ body }: graph.Block): graph.Phi[] => body.filter((instruction) => instruction.kind === "Phi");

/** What a phi gets when control comes from `source`. */
export const inputFrom = (phi: graph.Phi, source: BlockId): RegisterId => phi.values[phi.sources.indexOf(source)];

/** Renames a phi's sources, and drops the inputs whose source becomes `none`. */
export function mapSources(phi: graph.Phi, change: (source: BlockId) => BlockId): graph.Phi {
  const sources = mapList(phi.sources, change);
  if (sources === phi.sources) return phi;
  if (!sources.includes(none)) return graph.Phi(phi.to, sources, phi.values, phi.span);
  const stays = (_: number, index: number): boolean => sources[index] !== none;
  return graph.Phi(phi.to, sources.filter(stays), phi.values.filter(stays), phi.span);
}

/** Drops the unreachable blocks, and numbers the rest in reverse postorder. Phis lose the edges that are gone. */
export function dropUnreachable<I extends graph.Instruction>(blocks: readonly BlockOf<I>[]): BlockOf<I>[] {
  const successors = blocks.map(({ end }) => successorsOf(end));
  const order = reversePostorder(successors);
  const numbers = table(blocks.length, none);
  for (let index = 0; index < order.length; index++) numbers[order[index]] = index;
  let current = 0;
  const renumber = (block: BlockId): BlockId => numbers[block];
  const follow = (source: BlockId): BlockId => (successors[source].includes(current) ? numbers[source] : none);
  const followAll = (phi: graph.Phi): graph.Phi => mapSources(phi, follow);
  return order.map((old) => {
    current = old;
    return mapPhis(withEnd(blocks[old], mapTargets(blocks[old].end, renumber)), followAll);
  });
}

/**
 * The routine with every block reached from one before it. No block is then unreachable, and each comes after its
 * dominators, so a walk from first to last meets a register's definition before its uses. Mostly it is so already.
 */
export function inForwardOrder<I extends graph.Instruction>(routine: RoutineOf<I>): RoutineOf<I> {
  const { blocks } = routine;
  const reached = table(blocks.length, 0);
  for (let block = 0; block < blocks.length; block++) {
    if (block > 0 && !reached[block]) return withBlocks(routine, dropUnreachable(blocks));
    for (const target of targetsOf(blocks[block].end)) reached[target] = 1;
  }
  return routine;
}

/** Without one there is no loop, whatever the order of the blocks. */
export const hasBackwardEdge = ({ blocks }: graph.Routine): boolean =>
  blocks.some(({ end }, block) => targetsOf(end).some((target) => target <= block));
