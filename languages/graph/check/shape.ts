import { checkSlot } from "../../data/check/numbers.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { RegisterId } from "../../kit/ids.ts";
import type { Violation } from "../../kit/invariant.ts";
import { violationOf } from "../../kit/rejection.ts";
import { forEachOperand, resultOf } from "../operands.ts";
import { none } from "../tables.ts";
import { ofRoutines, ofRoutinesAlone, reachableIn, sourcesOf, targetsOf } from "./checking.ts";

export const wellFormed = ofRoutinesAlone(
  "graph-well-formed",
  "Every block, register and slot that is named exists, nothing jumps to the entry, and a block's phis come first, with one value for each predecessor.",
  shapeFaults,
);

/** Only the first is to be taken: the search for the next relies on there being none. */
export function* shapeFaults(routine: graph.Routine): Iterable<Violation> {
  yield* routine.slots.flatMap((slot) => violationOf(() => checkSlot(slot)) ?? []);
  yield* danglingNames(routine);
  yield* misplacedPhis(routine);
}

function* danglingNames(routine: graph.Routine): Iterable<Violation> {
  const { blocks, parameters, registerTypes, registerNames, slots } = routine;
  const isMissing = (register: RegisterId): boolean => register >= registerTypes.length;
  if (blocks.length === 0) yield { message: "there is no entry block", node: routine };
  if (registerNames.length !== registerTypes.length)
    yield { message: "the registers' names and types differ in number", node: routine };
  if (parameters.some(isMissing) || new Set(parameters).size < parameters.length) {
    yield { message: "the parameters are not distinct registers", node: routine };
  }
  let highest = 0;
  const note = (register: RegisterId): void => {
    highest = Math.max(highest, register);
  };
  const namesMissing = (node: graph.Instruction | graph.Ending, result: RegisterId = none): boolean => {
    highest = result;
    forEachOperand(node, note);
    return isMissing(highest);
  };
  for (const { body, end } of blocks) {
    for (const node of body) {
      if (namesMissing(node, resultOf(node))) yield { message: "a register does not exist", node };
      if (node.kind === "SlotAddress" && node.slot >= slots.length)
        yield { message: `slot ${node.slot} does not exist`, node };
    }
    if (namesMissing(end)) yield { message: "a register does not exist", node: end };
    if (end.kind === "Switch" && end.targets.length === 0) yield { message: "a Switch has no target", node: end };
    for (const target of targetsOf(end)) {
      if (target === 0 || target >= blocks.length) yield { message: `block ${target} cannot be jumped to`, node: end };
    }
  }
}

function* misplacedPhis(routine: graph.Routine): Iterable<Violation> {
  let predecessors: Set<number>[] | undefined;
  for (let block = 0; block < routine.blocks.length; block++) {
    const { body } = routine.blocks[block];
    for (let index = 0; index < body.length; index++) {
      const node = body[index];
      if (node.kind !== "Phi") continue;
      if (block === 0 || (index > 0 && body[index - 1].kind !== "Phi"))
        yield { message: `a phi is not at the start of a join, in block ${block}`, node };
      const { sources, values } = node;
      predecessors ??= sourcesOf(routine);
      const expected = predecessors[block];
      const sizes = [sources.length, values.length, new Set(sources).size];
      if (sizes.some((size) => size !== expected.size) || !sources.every((source) => expected.has(source))) {
        yield {
          message: `block ${block} is entered from [${[...expected]}], but a phi has ${values.length} values for [${sources}]`,
          node,
        };
      }
    }
  }
}

export const blocksReachable = ofRoutines(
  "blocks-reachable",
  "Every block can be reached from the entry.",
  () =>
    function* (routine) {
      const reachable = reachableIn(routine);
      for (const [block, node] of routine.blocks.entries()) {
        if (!reachable.has(block)) yield { message: `nothing reaches block ${block}`, node };
      }
    },
);
