/** Faults in the optimisers: most are a rewrite without the condition that makes it safe. */
import { toInteger } from "../../languages/facts/numbers.ts";
import * as graph from "../../languages/generated/AnyGraph.ts";
import { traversal } from "../../languages/generated/GraphForms.ts";
import { mapOperands, useCountsOf } from "../../languages/graph/operands.ts";
import { expandDivisions } from "../../passes/graph/optimise/expand-divisions.ts";
import { hoistInvariants } from "../../passes/graph/optimise/hoist-invariants.ts";
import { inline } from "../../passes/graph/optimise/inline.ts";
import { numberValues } from "../../passes/graph/optimise/number-values.ts";
import { promoteInLoops } from "../../passes/graph/optimise/promote-in-loops.ts";
import { promoteSlots } from "../../passes/graph/optimise/promote-slots.ts";
import { propagateConstants } from "../../passes/graph/optimise/propagate-constants.ts";
import { reloadWhenCold } from "../../passes/graph/optimise/reload-when-cold.ts";
import { removeDeadCode } from "../../passes/graph/optimise/remove-dead-code.ts";
import { reuseLoads } from "../../passes/graph/optimise/reuse-loads.ts";
import { simplifyAlgebra } from "../../passes/graph/optimise/simplify-algebra.ts";
import { straightenBranches } from "../../passes/graph/optimise/straighten-branches.ts";
import { tidyBlocks } from "../../passes/graph/optimise/tidy-blocks.ts";
import { definitionOf } from "./definitions.ts";
import { editorFor } from "./edit.ts";
import { hoisting } from "./hoisting.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";

const mutant = mutantsFrom<graph.Node>();
const edited = editorFor<graph.Node>(traversal);

function reusingLoads(routine: graph.Routine): graph.Routine {
  const earlier = new Map<number, number>();
  for (const { body } of routine.blocks) {
    const loaded = new Map<string, number>();
    for (const load of body.filter((instruction) => instruction.kind === "Load")) {
      const base = definitionOf(routine, load.address);
      const cell = `${base?.kind === "SymbolAddress" ? base.name : load.address} ${load.offset} ${load.cell}`;
      const first = loaded.get(cell) ?? load.to;
      loaded.set(cell, first);
      earlier.set(load.to, first);
    }
  }
  const renamed = (register: number): number => earlier.get(register) ?? register;
  return edited(routine, {
    Block: ({ body, end }) =>
      graph.Block(
        body.map((instruction) => mapOperands(instruction, renamed)),
        mapOperands(end, renamed),
      ),
  });
}

export const optimiserMutants: readonly Mutant[] = [
  mutant({
    name: "inlined-slots-not-renumbered",
    of: inline,
    summary: "An inlined body keeps its own slot numbers, so it uses its caller's slots.",
    output: {
      SlotAddress: (address, { source }) =>
        source.kind === "Routine" &&
        address.slot >= source.slots.length && { ...address, slot: address.slot - source.slots.length },
    },
  }),
  mutant({
    name: "promotion-ignores-offset",
    of: promoteSlots,
    summary: "All the fields of a slot that are read are taken for its first.",
    input: {
      Load: (load, { source }) => definitionOf(source, load.address)?.kind === "SlotAddress" && { ...load, offset: 0 },
    },
  }),
  mutant({
    name: "constant-through-double",
    of: propagateConstants,
    summary: "A constant is held in a JavaScript number, which rounds it above 2^53.",
    output: {
      Int: (constant) => ({ ...constant, value: toInteger(BigInt.asIntN(64, BigInt(Number(constant.value)))) }),
    },
  }),
  mutant({
    name: "signed-division-rounds-down",
    of: expandDivisions,
    summary:
      "A signed division by a constant is expanded like an unsigned one, which is wrong for a negative dividend.",
    input: {
      Binary: (operation, { source }) =>
        (operation.operator === "sdiv" || operation.operator === "srem") &&
        definitionOf(source, operation.right)?.kind === "Int" && {
          ...operation,
          operator: operation.operator === "sdiv" ? "udiv" : "urem",
        },
    },
  }),
  mutant({
    name: "extension-assumed-not-negative",
    of: simplifyAlgebra,
    summary: "A sign extension becomes a zero extension, without the condition that its operand is not negative.",
    output: { Convert: (convert) => convert.conversion === "sext32" && { ...convert, conversion: "zext32" } },
  }),
  mutant({
    name: "edge-threaded-wrong-way",
    of: tidyBlocks,
    summary: "An edge that decides a branch on a phi is sent to the branch's other target.",
    input: {
      Branch(branch, { source }) {
        const phi = definitionOf(source, branch.left);
        const isDecided =
          phi?.kind === "Phi" && phi.values.some((value) => definitionOf(source, value)?.kind === "Int");
        return (
          isDecided && branch.relation === "ne" && { ...branch, whenTrue: branch.whenFalse, whenFalse: branch.whenTrue }
        );
      },
    },
  }),
  mutant({
    name: "load-reused-after-write",
    of: reuseLoads,
    summary: "What was loaded from an address is still trusted after a store or a call.",
    input: { Routine: reusingLoads },
  }),
  mutant({
    name: "subtraction-commutes",
    of: numberValues,
    summary: "A subtraction's operands are put in a standard order, like an addition's.",
    input: {
      Binary: ({ left, right, ...operation }) =>
        operation.operator === "sub" && left > right && { ...operation, left: right, right: left },
    },
  }),
  mutant({
    name: "unused-call-removed",
    of: removeDeadCode,
    summary: "A call whose result is not used is taken to be dead.",
    input: {
      Routine(routine) {
        const uses = useCountsOf(routine.blocks, routine.registerTypes.length);
        return edited(routine, { Call: ({ to }) => to !== null && uses[to] === 0 && [] });
      },
    },
  }),
  mutant({
    name: "select-arms-swapped",
    of: straightenBranches,
    summary: "A branch becomes a choice between its two values the wrong way round.",
    output: { Select: (choice) => ({ ...choice, whenTrue: choice.whenFalse, whenFalse: choice.whenTrue }) },
  }),
  mutant({
    name: "promoted-store-dropped",
    of: promoteInLoops,
    summary: "A variable that a loop holds in a register is no longer stored, so memory is stale after the loop.",
    output: {
      Routine(routine, { source }) {
        const loads = (some: graph.Routine): graph.Load[] =>
          some.blocks.flatMap(({ body }) => body.filter((instruction) => instruction.kind === "Load"));
        const remaining = new Set(loads(routine).map(({ to }) => to));
        const promoted = source.kind === "Routine" ? loads(source).filter(({ to }) => !remaining.has(to)) : [];
        return edited(routine, {
          Store: (store) =>
            promoted.some(({ address, offset }) => address === store.address && offset === store.offset) && [],
        });
      },
    },
  }),
  mutant({
    name: "load-hoisted-past-store",
    of: hoistInvariants,
    summary: "A load from a fixed address leaves a loop that writes there.",
    input: { Routine: hoisting(({ kind }) => kind === "Load") },
  }),
  mutant({
    name: "first-load-moved-to-cold",
    of: reloadWhenCold,
    summary: "A load is moved to the cold block and not repeated there, though the usual path still needs it.",
    output: {
      Routine(routine, { source }) {
        const loads = routine.blocks.flatMap(({ body }) => body.filter((instruction) => instruction.kind === "Load"));
        const repeated = loads.filter(({ to }) => source.kind === "Routine" && to >= source.registerTypes.length);
        const isRepeated = (load: graph.Load): boolean =>
          !repeated.includes(load) && repeated.some(({ span, offset }) => span === load.span && offset === load.offset);
        return edited(routine, { Load: (load) => isRepeated(load) && [] });
      },
    },
  }),
];
