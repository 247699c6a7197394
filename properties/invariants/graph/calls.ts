/** The guarantees of the optimisers that clear up around calls. */
import { threadBlock } from "../../../languages/facts/runtime.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import {
  closure,
  definitionsOf,
  instructionsOf,
  ofRoutines,
  reachableIn,
  sourcesOf,
  targetsOf,
} from "../../../languages/graph/check/checking.ts";
import { isReal } from "../../../languages/graph/values.ts";

const mayRaise = ({ kind }: graph.Instruction): boolean => ["Call", "CallIndirect", "Store"].includes(kind);

export const noNeedlessExceptionTest = ofRoutines(
  "no-needless-exception-test",
  "No branch tests for a pending exception where no call or store can have come before.",
  () =>
    function* (routine) {
      const { blocks } = routine;
      const definitions = definitionsOf(routine);
      const raising = [...blocks.keys()].filter((block) => blocks[block].body.some(mayRaise));
      const afterRaising = closure(raising, (block) => targetsOf(blocks[block].end));
      for (const [block, { body, end }] of blocks.entries()) {
        if (end.kind !== "Branch" || end.relation !== "ne" || end.whenTrue === end.whenFalse || afterRaising.has(block))
          continue;
        const [load, zero] = [definitions.get(end.left), definitions.get(end.right)];
        if (load?.kind !== "Load" || !body.includes(load) || zero?.kind !== "Int" || zero.value !== 0) continue;
        if (definitions.get(load.address)?.kind === "ThreadAddress" && load.offset === threadBlock.pendingException)
          yield { message: `block ${block} tests for an exception, though none can be pending`, node: end };
      }
    },
);

const comparisonOf = (end: graph.Ending): string | undefined =>
  end.kind === "Branch" && !isReal(end.type) && end.whenTrue !== end.whenFalse
    ? `${end.left} ${end.relation} ${end.right}`
    : undefined;

export const noRepeatedTest = ofRoutines(
  "no-repeated-test",
  "No branch on integers repeats the comparison of the one branch that leads to its block.",
  () =>
    function* (routine) {
      const sources = sourcesOf(routine);
      for (const block of reachableIn(routine)) {
        const { end } = routine.blocks[block];
        const [source, ...others] = sources[block];
        if (source === undefined || others.length > 0 || comparisonOf(end) === undefined) continue;
        if (comparisonOf(end) === comparisonOf(routine.blocks[source].end))
          yield { message: `block ${block} repeats the test that ends block ${source}`, node: end };
      }
    },
);

export const tailCallsLooped = ofRoutines(
  "tail-calls-looped",
  "A routine with no slot, no access to memory and no other callee has a loop if it returns its own call's result at once.",
  () =>
    function* (routine) {
      const { name, blocks, slots, parameters, registerTypes } = routine;
      const isOwnCall = (node: graph.Instruction | undefined): node is graph.Call =>
        node?.kind === "Call" &&
        node.name === name &&
        String(node.args.map((each) => registerTypes[each])) === String(parameters.map((each) => registerTypes[each]));
      const onlyComputes = (node: graph.Instruction): boolean =>
        isOwnCall(node) || !(mayRaise(node) || node.kind === "Load");
      if (slots.length > 0 || !instructionsOf(routine).every(onlyComputes)) return;
      const next = (block: number): readonly number[] => targetsOf(blocks[block].end);
      for (const block of reachableIn(routine)) {
        const { body, end } = blocks[block];
        const call = body.at(-1);
        if (!isOwnCall(call) || end.kind !== "Return" || end.value !== call.to) continue;
        if (![...blocks.keys()].some((each) => closure(next(each), next).has(each)))
          yield { message: "a tail call could be a jump", node: call };
        return;
      }
    },
);
