/** Faults in the optimisers that clear up around calls. */
import { raiseErrorSymbol } from "../../languages/facts/raising.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import { loopTailCalls } from "../../passes/graph/optimise/loop-tail-calls.ts";
import { removeRepeatedTests } from "../../passes/graph/optimise/remove-repeated-tests.ts";
import { threadExceptions } from "../../passes/graph/optimise/thread-exceptions.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";

const mutant = mutantsFrom<graph.Node>();

const branchesOf = (node: graph.Node): graph.Branch[] =>
  node.kind === "Routine" ? node.blocks.map(({ end }) => end).filter((end) => end.kind === "Branch") : [];

export const callMutants: readonly Mutant[] = [
  mutant({
    name: "calls-taken-not-to-raise",
    of: threadExceptions,
    summary: "Only RaiseError is taken to raise, so the test after any other call goes.",
    input: {
      Block({ body, end, ...block }) {
        const [call, thread, load] = body.slice(-3);
        const isTest = end.kind === "Branch" && thread?.kind === "ThreadAddress" && load?.kind === "Load";
        if (!isTest || call.kind !== "Call" || call.name === raiseErrorSymbol || end.left !== load.to) return false;
        return { ...block, body, end: { ...end, right: end.left } };
      },
    },
  }),
  mutant({
    name: "repeated-test-ignores-bound",
    of: removeRepeatedTests,
    summary: "A comparison is taken to repeat an earlier one of the same register, whatever that was compared with.",
    input: {
      Branch(branch, { source }) {
        const first = branchesOf(source).find(({ left }) => left === branch.left);
        const [entry] = source.kind === "Routine" ? source.blocks : [];
        const isInEntry = entry.body.some((node) => node.kind === "Int" && node.to === first?.right);
        return first !== undefined && isInEntry && { ...branch, right: first.right };
      },
    },
  }),
  mutant({
    name: "tail-call-arguments-in-turn",
    of: loopTailCalls,
    summary: "A tail call's arguments are assigned in turn, so one that is an earlier parameter gets its new value.",
    output: {
      Block({ body, ...block }, { source }) {
        const parameters = source.kind === "Routine" ? source.parameters : [];
        const phis = body.filter((node) => node.kind === "Phi").filter(({ to }) => parameters.includes(to));
        const inTurn = (phi: graph.Phi): graph.Phi => {
          const earlier = phis.slice(0, phis.indexOf(phi));
          return {
            ...phi,
            values: phi.values.map((value, at) => earlier.find(({ to }) => to === value)?.values[at] ?? value),
          };
        };
        return (
          phis.length > 0 && {
            ...block,
            body: body.map((node) => (node.kind === "Phi" && phis.includes(node) ? inTurn(node) : node)),
          }
        );
      },
    },
  }),
];
