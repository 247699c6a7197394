/**
 * A loop that stands for a routine's calls of itself. Suppose that going round with some values does what a call with them
 * as arguments does. If one round then does what the old routine did, so does the whole, by induction on the calls.
 */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachOperand, retarget, targetsOf } from "../../../languages/generated/GraphOperands.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import type { Claim } from "../claim.ts";
import { callsIn } from "./calls.ts";

/** The claim about one round of `after`, if all of it is one loop whose only state is its header's phis. */
export function withLoopAsCalls(claim: Claim): Claim[] {
  const { before, after } = claim;
  const [entry] = after.blocks;
  const isConstant = ({ kind }: graph.Instruction): boolean => kind === "Int" || kind === "SymbolAddress";
  if (entry.end.kind !== "Jump" || !entry.body.every(isConstant) || after.slots.length > 0) return [];
  if (after.name !== before.name || !callsIn(before).some(({ name }) => name === before.name)) return [];
  const header = entry.end.target;
  const phis = after.blocks[header].body.filter((node) => node.kind === "Phi");
  const inputOf = ({ sources, values }: graph.Phi, source: number): RegisterId => values[sources.indexOf(source)];
  const carriers = after.parameters.flatMap((parameter) => phis.find((phi) => inputOf(phi, 0) === parameter) ?? []);
  if (phis.length === 0 || carriers.length < after.parameters.length) return [];

  const registerTypes = [...after.registerTypes];
  const calling: graph.Block[] = [];
  const blocks = after.blocks.map((block, number) => {
    const body = number === header ? block.body.filter(({ kind }) => kind !== "Phi") : block.body;
    if (number === 0 || !targetsOf(block.end).includes(header)) return { ...block, body };
    const result = after.result && registerTypes.push(after.result) - 1;
    const args = carriers.map((phi) => inputOf(phi, number));
    const call = calling.push(graph.Block([graph.Call(result, after.name, args, 0)], graph.Return(result, 0), 0)) - 1;
    return {
      ...block,
      body,
      end: retarget(block.end, (next) => (next === header ? after.blocks.length + call : next)),
    };
  });
  blocks.push(...calling);
  if (readsAny(blocks, after.parameters)) return [];

  // The round must be right whatever the other phis hold, so they become parameters that `before` ignores.
  const others = phis.filter((phi) => !carriers.includes(phi)).map(({ to }) => to);
  const ignored = others.map((_, at) => before.registerTypes.length + at);
  return [
    {
      ...claim,
      before: {
        ...before,
        parameters: [...before.parameters, ...ignored],
        registerTypes: [...before.registerTypes, ...others.map((register) => registerTypes[register])],
      },
      after: { ...after, parameters: [...carriers.map(({ to }) => to), ...others], registerTypes, blocks },
    },
  ];
}

function readsAny(blocks: readonly graph.Block[], registers: readonly RegisterId[]): boolean {
  const read = new Set<RegisterId>();
  for (const { body, end } of blocks) for (const node of [...body, end]) forEachOperand(node, (each) => read.add(each));
  return registers.some((register) => read.has(register));
}
