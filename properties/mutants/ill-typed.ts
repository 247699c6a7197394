/** Faults that no run of the pass's output shows, since the interpreters forgive them. Only a type checker finds them. */
import { builtin } from "../../languages/facts/builtin-types.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import * as tree from "../../languages/generated/AnyTree.ts";
import { buildCfg } from "../../passes/graph/build/build-cfg.ts";
import { convertToSsa } from "../../passes/graph/ssa/convert-to-ssa.ts";
import { expandIo } from "../../passes/tree/desugar/expand-io.ts";
import { lowerFor } from "../../passes/tree/desugar/lower-for.ts";
import { lowerShortCircuit } from "../../passes/tree/desugar/lower-short-circuit.ts";
import { bool, int } from "../../passes/tree/kit/build.ts";
import { lowerManagedOperations } from "../../passes/tree/managed/lower-managed-operations.ts";
import { layOutData } from "../../passes/tree/memory/lay-out-data.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";
import { mutant } from "./trees.ts";

const fromTree = mutantsFrom<tree.Node, graph.Node>();
const ofGraph = mutantsFrom<graph.Node>();

const isCallOf = ({ callee }: tree.Call, routine: string): boolean =>
  callee.kind === "Direct" && callee.name === `System.${routine}`;

export const illTypedMutants: readonly Mutant[] = [
  mutant({
    name: "for-step-is-int64",
    of: lowerFor,
    summary: "The 1 that a `for` adds to its counter is an Int64, whatever the counter's type.",
    output: {
      Binary: (step, { cameFrom }) => cameFrom(step, "For") && step.right.kind === "Int" && { ...step, right: int(1) },
    },
  }),
  mutant({
    name: "write-end-gets-extra-argument",
    of: expandIo,
    summary: "The call that ends a Write has one argument too many.",
    output: {
      Call: (call) => isCallOf(call, "WriteEnd") && { ...call, args: [...call.args, tree.ByValue(bool(true))] },
    },
  }),
  mutant({
    name: "short-circuit-result-declared-wide",
    of: lowerShortCircuit,
    summary: "The local that holds the value of an `and` or `or` is declared as an Int64, and used as a Boolean.",
    output: { Variable: (local) => ["both", "either"].includes(local.name) && { ...local, type: builtin.Int64 } },
  }),
  mutant({
    name: "empty-length-is-a-long-int",
    of: lowerManagedOperations,
    summary: "The length of an empty string or array is a LongInt 0, where an Int64 is needed.",
    output: {
      Conditional: (choice) =>
        choice.whenTrue.kind === "Int" &&
        choice.whenFalse.kind === "Load" && { ...choice, whenTrue: int(0, builtin.LongInt) },
    },
  }),
  mutant({
    name: "data-aligned-to-its-size",
    of: layOutData,
    summary: "A global's alignment is its size, even where that is no power of two.",
    output: { Data: (data) => data.size > data.align && data.size <= 256 && { ...data, align: data.size } },
  }),
  fromTree({
    name: "runtime-call-gets-extra-argument",
    of: buildCfg,
    summary: "A call of the runtime passes its last argument twice.",
    output: {
      Call: (call) => call.name.startsWith("System.") && { ...call, args: [...call.args, ...call.args.slice(-1)] },
    },
  }),
  ofGraph({
    name: "phi-lists-a-source-twice",
    of: convertToSsa,
    summary: "A phi has two entries for its first predecessor.",
    output: {
      Phi: ({ sources, values, ...phi }) => ({
        ...phi,
        sources: [...sources, sources[0]],
        values: [...values, values[0]],
      }),
    },
  }),
];
