/** Loops as the checks see them, with no help from the passes' analyses. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { closure, definitionsOf, reachableIn, sourcesOf, targetsOf } from "../../../languages/graph/check/checking.ts";
import { dominanceIn } from "../../../languages/graph/check/dominance.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";

export interface Loop {
  readonly routine: graph.Routine;
  readonly header: number;
  readonly entries: readonly number[];
  readonly latches: readonly number[];
  readonly blocks: ReadonlySet<number>;
  readonly body: readonly graph.Instruction[];
  isOutside(register: number): boolean;
}

export function loopsIn(routine: graph.Routine): Loop[] {
  const goesBack = routine.blocks.some(({ end }, block) => targetsOf(end).some((target) => target <= block));
  if (!goesBack) return [];
  const [dominates, reached] = [dominanceIn(routine), reachableIn(routine)];
  const sources = sourcesOf(routine).map((each) => [...each].filter((source) => reached.has(source)));
  return [...reached].flatMap((header) => {
    const latches = sources[header].filter((source) => dominates(header, source));
    if (latches.length === 0) return [];
    const entries = sources[header].filter((source) => !latches.includes(source));
    const blocks = closure([header, ...latches], (block) => (block === header ? [] : sources[block]));
    const body = [...blocks].flatMap((block) => routine.blocks[block].body);
    const inside = new Set(body.map(resultOf).filter((to) => to !== none));
    return [{ routine, header, entries, latches, blocks, body, isOutside: (register) => !inside.has(register) }];
  });
}

export const isCanonical = ({ routine, entries, latches }: Loop): boolean =>
  entries.length === 1 && routine.blocks[entries[0]].end.kind === "Jump" && latches.length === 1;

const plainKinds = ["Phi", "Binary", "Convert", "Store"];

/** Canonical and small, with no load, call or inner cycle. */
export function isPlain(loop: Loop): boolean {
  const { routine, header, blocks, body } = loop;
  const onward = (block: number): number[] =>
    targetsOf(routine.blocks[block].end).filter((next) => blocks.has(next) && next !== header);
  const isSmall = blocks.size <= 4 && body.length <= 12 && body.every(({ kind }) => plainKinds.includes(kind));
  return isSmall && isCanonical(loop) && [...blocks].every((block) => !closure(onward(block), onward).has(block));
}

export interface Count {
  /** The register that is 1 more in each round, and that the latch tests. */
  readonly counter: number;
  readonly first: number;
  /** Null where it is a parameter. */
  readonly last: number | null;
}

/** Of a plain loop as `for` makes it, over small i32 constants or up to a parameter. */
export function countOf(loop: Loop): Count | undefined {
  const { routine, header, entries, latches, blocks } = loop;
  const { end } = routine.blocks[latches[0]];
  if (!isPlain(loop) || end.kind !== "Branch" || end.type !== "i32" || end.relation !== "ge") return undefined;
  const definitions = definitionsOf(routine);
  const small = (register: number): number | undefined => {
    const node = definitions.get(register);
    const isSmall = node?.kind === "Int" && typeof node.value === "number" && node.value >= -1 && node.value < 10_000;
    return isSmall && routine.blocks[0].body.includes(node) ? Number(node.value) : undefined;
  };
  const sum = definitions.get(end.left);
  if (blocks.has(end.whenTrue) || sum?.kind !== "Binary" || sum.operator !== "add" || small(sum.right) !== 1)
    return undefined;
  const phi = routine.blocks[header].body.find((node) => resultOf(node) === sum.left);
  if (phi?.kind !== "Phi" || phi.values[phi.sources.indexOf(latches[0])] !== sum.to) return undefined;
  const start = small(phi.values[phi.sources.indexOf(entries[0])]);
  const last = routine.parameters.includes(end.right) ? null : small(end.right);
  return start === undefined || last === undefined || (last !== null && last <= start)
    ? undefined
    : { counter: sum.to, first: start + 1, last };
}
