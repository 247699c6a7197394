/**
 * A bypass hangs on a loop's back edge: some tests, and behind them a second loop that does the first one's rounds in a
 * faster way. Which branches start one is a guess. A wrong guess loses a proof, and cannot make a false one.
 */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { type BlockId, none, type RegisterId } from "../../../languages/kit/ids.ts";
import { sourceSpanOf } from "../../../languages/kit/sources.ts";
import { type Outline, outlineOf, reachedWithout } from "../symbolic/outline.ts";

export interface Bypass {
  /** Of the old loop, and of the second. */
  readonly header: BlockId;
  readonly second: BlockId;
  /** Ends with the first test. */
  readonly gate: BlockId;
  readonly test: graph.Branch;
  /** The blocks on the way from a failed test to the header, which is the last of them. They do nothing. */
  readonly wayBack: readonly BlockId[];
  /** The blocks that are reached only by passing the first test. */
  readonly blocks: ReadonlySet<BlockId>;
  /** Whether the second loop hands back to the old one. If not, it leaves as the old one would. */
  readonly handsBack: boolean;
}

function wayToHeader({ blocks }: graph.Routine, { loops }: Outline, first: BlockId): BlockId[] | undefined {
  const way = [first];
  for (let block = first; !loops.has(block); way.push(block)) {
    const { body, end } = blocks[block];
    if (end.kind !== "Jump" || body.some(({ kind }) => kind !== "Phi")) return undefined;
    block = end.target;
  }
  return way;
}

function bypassesOf(routine: graph.Routine, outline: Outline): Bypass[] {
  const { loops, rank, sources } = outline;
  return [...loops].flatMap(([header, body]) => {
    const inner = [...loops].filter(([other]) => other !== header && body.has(other));
    for (const gate of [...body].sort((a, b) => rank[a] - rank[b])) {
      const test = routine.blocks[gate].end;
      if (test.kind !== "Branch" || sources[test.whenTrue].length > 1) continue;
      const wayBack = wayToHeader(routine, outline, test.whenFalse);
      if (wayBack?.at(-1) !== header || inner.some(([other]) => rank[other] <= rank[gate])) continue;
      if (reachedWithout(routine, header).has(gate)) continue;
      const others = reachedWithout(routine, test.whenTrue);
      const blocks = new Set(
        [...routine.blocks.keys()].filter((block) => rank[block] !== undefined && !others.has(block)),
      );
      const [second, ...more] = [...loops.keys()].filter((block) => blocks.has(block));
      if (second !== undefined && more.length === 0)
        return [{ header, second, gate, test, wayBack, blocks, handsBack: body.has(second) }];
    }
    return [];
  });
}

const isInSsaForm = ({ blocks, parameters }: graph.Routine): boolean => {
  const set = [...parameters, ...blocks.flatMap(({ body }) => body.map(resultOf))].filter((each) => each !== none);
  return new Set(set).size === set.length;
};

/** Those that a pass seems to have added. */
export function newBypasses(before: graph.Routine, after: graph.Routine): Bypass[] {
  if (after.blocks.length <= before.blocks.length) return [];
  const [old, now] = [before, after].map(outlineOf);
  if (now.loops.size <= old.loops.size || !isInSsaForm(after)) return [];
  const keyOf = ({ test, handsBack }: Bypass): string => `${sourceSpanOf(test.span)} ${handsBack}`;
  const known = new Set(bypassesOf(before, old).map(keyOf));
  return bypassesOf(after, now).filter((bypass) => !known.has(keyOf(bypass)));
}

/** The routine as it is when the first test of each always fails. */
export function withoutBypasses(routine: graph.Routine, bypasses: readonly Bypass[]): graph.Routine {
  const blocks = [...routine.blocks];
  for (const { gate, test } of bypasses) blocks[gate] = { ...blocks[gate], end: graph.Jump(test.whenFalse, test.span) };
  return { ...routine, blocks };
}

/** The registers that bear on what a routine does. Those that only a bypass reads do not, once it is gone. */
export function registersThatMatter(routine: graph.Routine): Set<RegisterId> {
  const reached = reachedWithout(routine, none);
  const nodes = [...reached].flatMap((block) => [...routine.blocks[block].body, routine.blocks[block].end]);
  const matter = new Set<RegisterId>();
  const inputs = new Map<RegisterId, RegisterId[]>();
  for (const node of nodes) {
    const operands: RegisterId[] = [];
    if (node.kind === "Phi") operands.push(...node.values.filter((_, at) => reached.has(node.sources[at])));
    else forEachOperand(node, (register) => void operands.push(register));
    const isPure =
      node.kind === "Phi" || (node.kind === "Binary" && (node.operator === "add" || node.operator === "sub"));
    if (isPure) inputs.set(node.to, operands);
    else for (const register of operands) matter.add(register);
  }
  for (const register of matter) for (const input of inputs.get(register) ?? []) matter.add(input);
  return matter;
}
