/** What holds at the start of any round of a loop, in a routine that sets each register once. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { type BlockId, none, type RegisterId } from "../../../languages/kit/ids.ts";
import { widths } from "../symbolic/operations.ts";
import { reachedWithout } from "../symbolic/outline.ts";
import { assuming, startOfPaths } from "../symbolic/path.ts";
import { Stretch } from "../symbolic/stretch.ts";
import type { Version } from "../symbolic/version.ts";
import { isWide } from "../terms/extended.ts";
import { variableAt } from "../terms/memory.ts";
import { memoryWidth, type Operator, type Term, type Terms } from "../terms/term.ts";
import type { Run } from "./walker.ts";

const maxFactor = 16n;
const plain: readonly Operator[] = ["constant", "unknown", "sext", "zext", "low"];

/** The blocks that every run passes on its way to one, in their order, and that one. */
function dominatorsOf({ routine, outline: { sources, rank } }: Version, last: BlockId, table: Terms): BlockId[] {
  const way = [last];
  while (way[0] !== 0) way.unshift(sources[way[0]].reduce((a, b) => (rank[a] < rank[b] ? a : b)));
  table.effort.step((way.length * routine.blocks.length) >> 2);
  return way.filter((block) => !reachedWithout(routine, block).has(last));
}

/** Of what is neither an address nor like a loop's bound, the range is enough. More would slow down every question. */
function outlined(value: Term): Term {
  const { operator, factors, table, width, least, greatest } = value;
  const isSimple =
    operator === "sum"
      ? factors.every((factor) => -maxFactor <= factor && factor <= maxFactor)
      : plain.includes(operator);
  return isSimple || isWide(value) || variableAt(value) ? value : table.unknown(width, { least, greatest });
}

/** A register is what the blocks that dominate the header made it, and the branches between those went as they must. */
export function inAnyRound(version: Version, header: BlockId, table: Terms): Run {
  const { routine, outline } = version;
  const unknownFor = (register: RegisterId): Term => table.unknown(widths[routine.registerTypes[register]]);
  let path = startOfPaths(table);
  const entry = version.entry(routine.parameters.map(unknownFor), table.unknown(memoryWidth), "unknown");
  const stretch = new Stretch(version, entry, { path, passed: new Set() });
  const { registers } = stretch;
  const hasOperands = (node: graph.Instruction | graph.Ending): boolean => {
    const operands: RegisterId[] = [];
    forEachOperand(node, (register) => void operands.push(register));
    return operands.every((register) => registers.has(register));
  };

  const dominators = dominatorsOf(version, header, table);
  for (const [at, block] of dominators.slice(0, -1).entries()) {
    const { body, end } = routine.blocks[block];
    for (const node of body) {
      if (resultOf(node) === none) continue;
      stretch.memories[0] = table.unknown(memoryWidth);
      if (node.kind !== "Phi" && node.kind !== "Call" && node.kind !== "CallIndirect" && hasOperands(node))
        stretch.follow(node);
      const value = registers.get(resultOf(node));
      registers.set(resultOf(node), value ? outlined(value) : unknownFor(resultOf(node)));
    }
    const next = dominators[at + 1];
    if (end.kind !== "Branch" || String(outline.sources[next]) !== String(block) || !hasOperands(end)) continue;
    const way = version.waysFrom({ registers, block }, path).find(({ target }) => target === next);
    if (way) path = assuming(path, way.condition);
  }
  const live = version
    .liveAt(header)
    .map((each): [RegisterId, Term] => [each, registers.get(each) ?? unknownFor(each)]);
  const position = { ...entry, block: header, registers: new Map(live), memories: [table.unknown(memoryWidth)] };
  return { ...position, path, source: none, visited: new Set(), sure: [] };
}
