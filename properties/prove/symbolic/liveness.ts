/** Which registers a state must carry into each block. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { type BlockId, none, type RegisterId } from "../../../languages/kit/ids.ts";
import type { Effort } from "../effort.ts";
import type { Outline } from "./outline.ts";

export type Constant = graph.Int | graph.Real | graph.SymbolAddress | graph.SlotAddress | graph.ThreadAddress;

const isConstant = (node: graph.Instruction): node is Constant =>
  ["Int", "Real", "SymbolAddress", "SlotAddress", "ThreadAddress"].includes(node.kind);

export interface Liveness {
  /** By block, the registers that may be read before they are set, once its phis have been. */
  readonly live: readonly (readonly RegisterId[])[];
  /** Registers that the first block sets to a constant and nothing else sets. No state carries these. */
  readonly constants: ReadonlyMap<RegisterId, Constant>;
}

function constantsOf({ blocks, parameters }: graph.Routine): Map<RegisterId, Constant> {
  const constants = new Map<RegisterId, Constant>();
  const seen = new Set(parameters);
  for (const [block, { body }] of blocks.entries()) {
    for (const node of body) {
      if (block === 0) forEachOperand(node, (register) => void seen.add(register));
      const to = resultOf(node);
      if (block === 0 && isConstant(node) && !seen.has(to)) constants.set(to, node);
      else constants.delete(to);
      seen.add(to);
    }
  }
  return constants;
}

export function livenessOf(routine: graph.Routine, { sources }: Outline, effort: Effort): Liveness {
  const constants = constantsOf(routine);
  const setsOf = (isPhi: boolean): Set<RegisterId>[] =>
    routine.blocks.map(({ body }) => new Set(body.filter(({ kind }) => (kind === "Phi") === isPhi).map(resultOf)));
  const [setByPhis, setInBody] = [setsOf(true), setsOf(false)];
  const live = routine.blocks.map(() => new Set<RegisterId>());

  const needIn = (first: BlockId, register: RegisterId): void => {
    if (constants.has(register)) return;
    for (let pending = [first], block = pending.pop(); block !== undefined; block = pending.pop()) {
      if (live[block].has(register)) continue;
      effort.step();
      live[block].add(register);
      if (setByPhis[block].has(register)) continue;
      for (const source of sources[block]) if (!setInBody[source].has(register)) pending.push(source);
    }
  };

  routine.blocks.forEach(({ body, end }, block) => {
    const setSoFar = new Set<RegisterId>([none]);
    const read = (register: RegisterId): void => void (setSoFar.has(register) || needIn(block, register));
    for (const node of body) {
      if (node.kind === "Phi") {
        for (const [index, source] of node.sources.entries())
          if (!setInBody[source].has(node.values[index])) needIn(source, node.values[index]);
      } else {
        forEachOperand(node, read);
        setSoFar.add(resultOf(node));
      }
    }
    forEachOperand(end, read);
  });
  return { live: live.map((registers) => [...registers]), constants };
}
