/** The way into a second loop: one round of the old loop, from any state, and then the tests. */
import { runErrors } from "../../../languages/facts/runtime.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { Unproved } from "../effort.ts";
import type { Oracle } from "../lockstep/oracle.ts";
import { assuming } from "../symbolic/path.ts";
import { or } from "../terms/bits.ts";
import { equal } from "../terms/comparisons.ts";
import { baseOf, variableAt } from "../terms/memory.ts";
import { plus } from "../terms/sums.ts";
import { isTrue, type Term } from "../terms/term.ts";
import type { Bypass } from "./bypasses.ts";
import { Extensions } from "./extensions.ts";
import { type Cell, cellKey } from "./round-memory.ts";
import type { Access, Run, Step, Walker } from "./walker.ts";

export interface Setting {
  readonly bypass: Bypass;
  readonly walker: Walker;
  readonly oracle: Oracle;
  readonly hasThreads: boolean;
}

export interface Entrance {
  /** At the second loop's header, and where the old loop would be in its stead. */
  readonly second: Run;
  readonly old: Run;
  /** What the tests loaded, by the cells' keys. */
  readonly cells: ReadonlyMap<string, Cell & { readonly value: Term }>;
  readonly extensions: Extensions;
  /** Guesses at how many more rounds the old loop will complete. */
  readonly counts: readonly Term[];
}

/** That an access is like one that has been made, at `address`; so it can no more go wrong than that did. */
export function repeats({ width, writes, address }: Access, made: readonly Access[]): Term {
  const alike = made.filter(
    (other) => other.width >= width && (other.writes || !writes) && variableAt(other.address) === variableAt(address),
  );
  const ways = alike.map((other) => equal(other.address, address));
  return ways.find(isTrue) ?? ways.reduce(or, address.table.truth(false));
}

export const mayDivideByZero = ({ hazards }: Run): boolean =>
  hazards.some(({ code }) => code !== runErrors.accessViolation);

/** The old loop's blocks, but for the header. */
export function isInOldLoop({ bypass: { header, blocks }, walker }: Setting, block: BlockId): boolean {
  return !blocks.has(block) && walker.version.outline.loops.get(header)?.has(block) === true;
}

/** The tests bound the distance that the loop's counter has to go, last of all. */
function countsFrom(distance: Term | undefined, computed: readonly Term[]): Term[] {
  if (!distance) return [];
  const scaled = computed.filter(
    ({ operator, operands }) => operator === "shr" && baseOf(operands[0]) === baseOf(distance),
  );
  return [...scaled, distance, plus(distance, 1)];
}

/** Follows the tests from the end of a round. Where one fails, all must be as if there had been none. */
function pastTests(setting: Setting, passed: Run, old: Run): Entrance | undefined {
  const { bypass, walker, oracle, hasThreads } = setting;
  const { version, matter } = walker;
  const cells = new Map<string, Cell & { value: Term }>();
  const extensions = new Extensions();
  const computed: Term[] = [];
  let distance: Term | undefined;
  const noteDistance = (run: Run, end: graph.Ending): void => {
    if (end.kind === "Branch") distance = end.relation === "ult" ? version.read(run, end.left) : undefined;
  };

  function step(taken: Step): void {
    const { node, access, read, sure, follow } = taken;
    follow();
    if (node.kind === "Binary") computed.push(read(node.to));
    extensions.note(taken);
    if (!access) return;
    const { address, width, path } = access;
    if (node.kind !== "Load" || node.cell === "f80")
      throw new Unproved("the tests before a loop's second version store");
    if (!version.variables.isInBounds(address, width) && !oracle.implies(path, repeats(access, sure)))
      throw new Unproved("the tests before a loop's second version may fault");
    const cell = { address, type: node.cell, value: read(node.to) };
    if (!hasThreads) cells.set(cellKey(cell), cell);
  }

  const isInside = (block: BlockId): boolean =>
    block !== bypass.second && (bypass.blocks.has(block) || bypass.wayBack.includes(block));
  const start = { ...passed, hazards: [] };
  const ends = isInside(start.block)
    ? walker.walk(start, isInside, {
        step,
        ways(ways, run) {
          noteDistance(run, version.routine.blocks[run.block].end);
          return ways;
        },
      })
    : [start];
  const [second, ...others] = ends.filter(({ block }) => block !== bypass.header);
  const isUnchanged = (run: Run): boolean =>
    run === second ||
    [...old.registers].every(([each, value]) => !matter.has(each) || run.registers.get(each) === value);
  const isHarmless = (run: Run): boolean =>
    run.memories[0] === old.memories[0] && !mayDivideByZero(run) && isUnchanged(run);
  if (others.length > 0 || (second && second.block !== bypass.second) || !ends.every(isHarmless))
    throw new Unproved("the tests before a loop's second version may do more than test");
  return (
    second && { second: { ...second, hazards: [] }, old, cells, extensions, counts: countsFrom(distance, computed) }
  );
}

export function entrancesOf(setting: Setting, start: Run): Entrance[] {
  const { bypass, walker } = setting;
  const { gate, test, wayBack, header } = bypass;
  const atGate: Run[] = [];
  const isInside = (block: BlockId): boolean => isInOldLoop(setting, block);
  const ends = walker.walk(start, isInside, {
    mayCall: true,
    ways: (ways, run) => (run.block === gate && atGate.push(run) ? [] : ways),
  });
  if (ends.some(({ block }) => block !== header && isInside(block)))
    throw new Unproved("a loop with a second version has a loop inside");
  return atGate.flatMap((run) => {
    const way = walker.version.waysFrom(run, run.path).find(({ target }) => target === test.whenTrue);
    if (!way) return [];
    const old = wayBack.reduce((at, block) => walker.moved(at, block), run);
    const passed = walker.moved({ ...run, path: assuming(run.path, way.condition) }, test.whenTrue);
    return pastTests(setting, passed, { ...old, hazards: [] }) ?? [];
  });
}
