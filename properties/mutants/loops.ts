import type * as graph from "../../languages/generated/AnyGraph.ts";
import { traversal } from "../../languages/generated/GraphForms.ts";
import { canonicaliseLoops } from "../../passes/graph/optimise/loops/canonicalise-loops.ts";
import { propagateRanges } from "../../passes/graph/optimise/loops/propagate-ranges.ts";
import { reduceStrength } from "../../passes/graph/optimise/loops/reduce-strength.ts";
import { unrollLoops } from "../../passes/graph/optimise/loops/unroll-loops.ts";
import { unswitchLoops } from "../../passes/graph/optimise/loops/unswitch-loops.ts";
import { versionLoops } from "../../passes/graph/optimise/loops/version-loops.ts";
import { widenCounters } from "../../passes/graph/optimise/loops/widen-counters.ts";
import { vectorise } from "../../passes/graph/optimise/vectorise/vectorise.ts";
import { definitionOf } from "./definitions.ts";
import { editorFor } from "./edit.ts";
import { type Given, type Mutant, mutantsFrom } from "./mutant.ts";

const mutant = mutantsFrom<graph.Node>();
const edited = editorFor<graph.Node>(traversal);

/** Whether the pass made this register. */
const isNew = (register: number, { source }: Given<graph.Node>): boolean =>
  source.kind === "Routine" && register >= source.registerTypes.length;

/** Makes a guard's tests by these relations pass. Each is a new branch whose failure leads to a block that only jumps. */
const passing =
  (...relations: graph.Relation[]) =>
  (routine: graph.Routine, given: Given<graph.Node>): graph.Routine =>
    edited(routine, {
      Branch(test) {
        const { body, end } = routine.blocks[test.whenFalse];
        const isGuard = isNew(test.left, given) && body.length === 0 && end.kind === "Jump";
        const bound = definitionOf(routine, test.right);
        // The test that enough rounds are left stays, so that the fault is the one that is meant.
        const isCount = bound?.kind === "Int" && [4, 8, 16].includes(Number(bound.value));
        return (
          isGuard && !isCount && relations.includes(test.relation) && { ...test, relation: "eq", right: test.left }
        );
      },
    });

export const loopMutants: Mutant[] = [
  mutant({
    name: "wrapping-overlooked",
    of: propagateRanges,
    summary: "A conversion to 8 bits is taken to change nothing, whatever the range of its operand.",
    output: {
      Convert: ({ to, conversion, type, value, span }) =>
        conversion.endsWith("ext8") && { kind: "Binary", to, operator: "or", type, left: value, right: value, span },
    },
  }),
  mutant({
    name: "unrolled-one-round-more",
    of: unrollLoops,
    summary: "A loop up to a small constant is taken to go one round further.",
    input: {
      Branch(test, { source }) {
        const bound = test.relation === "ge" && definitionOf(source, test.right);
        return bound && bound.kind === "Int" && Math.abs(Number(bound.value)) < 4 && { ...test, relation: "gt" };
      },
    },
  }),
  mutant({
    name: "latch-takes-one-input",
    of: canonicaliseLoops,
    summary: "Where several edges are gathered into one, each variable is given what the first of them brought.",
    output: { Phi: (phi, given) => isNew(phi.to, given) && { ...phi, values: phi.values.map(() => phi.values[0]) } },
  }),
  mutant({
    name: "unswitched-copies-swapped",
    of: unswitchLoops,
    summary: "The branch before the two copies of a loop chooses the wrong one.",
    output: {
      Routine(routine, { source }) {
        const isEntrance = (block: number): boolean => routine.blocks[block].body.length === 0;
        const swapped = (branch: graph.Branch): graph.Branch => ({
          ...branch,
          whenTrue: branch.whenFalse,
          whenFalse: branch.whenTrue,
        });
        return (
          routine !== source &&
          edited(routine, {
            Branch: (branch) => isEntrance(branch.whenTrue) && isEntrance(branch.whenFalse) && swapped(branch),
          })
        );
      },
    },
  }),
  mutant({
    name: "overlap-not-tested",
    of: vectorise,
    summary: "Arrays that may overlap are taken to be apart.",
    output: { Routine: passing("uge") },
  }),
  mutant({
    name: "lanes-out-of-order",
    of: vectorise,
    summary: "A vector is widened from its high half first.",
    output: { Widen: (widen) => ({ ...widen, half: widen.half === "low" ? "high" : "low" }) },
  }),
  mutant({
    name: "last-round-not-checked",
    of: versionLoops,
    summary: "A check is left out of a loop's second version, though nothing tests that its last round would pass.",
    output: { Routine: passing("ult", "ule") },
  }),
  mutant({
    name: "counter-widened-without-sign",
    of: widenCounters,
    summary: "A counter's first value and its bound are extended with zeros.",
    output: {
      Convert: (convert, given) =>
        isNew(convert.to, given) && convert.conversion === "sext32" && { ...convert, conversion: "zext32" },
      Int: (int, given) => isNew(int.to, given) && Number(int.value) < 0 && { ...int, value: Number(int.value) >>> 0 },
    },
  }),
  mutant({
    name: "stride-subtracted",
    of: reduceStrength,
    summary: "The sum that stands for a product goes the wrong way.",
    output: { Binary: (sum, given) => isNew(sum.to, given) && sum.operator === "add" && { ...sum, operator: "sub" } },
  }),
];
