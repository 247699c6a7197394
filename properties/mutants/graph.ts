/** Faults in building the control-flow graph, and in entering and leaving SSA form. */
import type { Node } from "../../languages/generated/AnyGraph.ts";
import type * as tree from "../../languages/generated/AnyTree.ts";
import { buildCfg } from "../../passes/graph/build/build-cfg.ts";
import { convertToSsa } from "../../passes/graph/ssa/convert-to-ssa.ts";
import { leaveSsa } from "../../passes/graph/ssa/leave-ssa.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";

const fromTree = mutantsFrom<tree.Node, Node>();
const mutant = mutantsFrom<Node>();

export const graphMutants: readonly Mutant[] = [
  fromTree({
    name: "signed-load-zero-extends",
    of: buildCfg,
    summary: "A ShortInt or SmallInt is loaded without its sign.",
    output: {
      Load: (load) => (load.cell === "i8" ? { ...load, cell: "u8" } : load.cell === "i16" && { ...load, cell: "u16" }),
    },
  }),
  fromTree({
    name: "narrow-result-not-wrapped",
    of: buildCfg,
    summary: "A value that is cut to a Byte or a Word keeps its upper bits while it is in a register.",
    output: {
      Convert: ({ conversion, to, value, span }) =>
        (conversion === "zext8" || conversion === "zext16") && { kind: "Copy", to, from: value, span },
    },
  }),
  mutant({
    name: "phi-inputs-swapped",
    of: convertToSsa,
    summary: "A phi lists its values in one order and its sources in the other.",
    output: { Phi: (phi) => ({ ...phi, values: phi.values.toReversed() }) },
  }),
];

export const leavingSsaMutants: readonly Mutant[] = [
  mutant({
    name: "phi-copies-out-of-order",
    of: leaveSsa,
    summary: "The copies that stand for a block's phis are made in an order in which one overwrites another's source.",
    output: {
      Block({ body, ...block }) {
        const firstCopy = body.findIndex(({ kind }) => kind === "Copy");
        return firstCopy >= 0 && { ...block, body: [...body.slice(0, firstCopy), ...body.slice(firstCopy).reverse()] };
      },
    },
  }),
  mutant({
    name: "first-edge-gets-no-copies",
    of: leaveSsa,
    summary: "A phi's copy is made on every incoming edge but the first.",
    input: { Phi: (phi) => ({ ...phi, sources: phi.sources.slice(1), values: phi.values.slice(1) }) },
  }),
];
