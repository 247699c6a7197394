/** A second loop that keeps step with the old one, and leaves as that would, but lacks some of its checks and loads. */
import type { BlockId } from "../../../languages/kit/ids.ts";
import { Unproved } from "../effort.ts";
import { inStep } from "../lockstep/events.ts";
import { cancelHazards } from "../lockstep/faults.ts";
import { conditionsOf, conjunctionOf } from "../symbolic/path.ts";
import type { Way } from "../symbolic/position.ts";
import { not, or } from "../terms/bits.ts";
import { canonicalMemory } from "../terms/histories.ts";
import { isTrue, type Term } from "../terms/term.ts";
import { type Entrance, isInOldLoop, repeats, type Setting } from "./entrance.ts";
import type { End, Pace, Start } from "./induction.ts";
import type { Access, Run, Step } from "./walker.ts";

function requireAlike({ walker, oracle }: Setting, old: Run, second: Run, isLeaving: boolean): void {
  const { path } = second;
  if (canonicalMemory(old.memories[0], false) !== canonicalMemory(second.memories[0], false))
    throw new Unproved("memory may differ after a round of a loop's second version");
  const faults = inStep(cancelHazards({ before: old, after: second, path, passed: new Set() }), "");
  if (!faults.every((each) => oracle.areEqualOn(each.path, each.before, each.after)))
    throw new Unproved("a loop's two versions may not fault alike");
  for (const [register, value] of isLeaving ? second.registers : []) {
    if (walker.matter.has(register) && !oracle.areEqualOn(path, walker.version.read(old, register), value))
      throw new Unproved("a register may differ after a loop's second version");
  }
}

function followBoth(setting: Setting, entrance: Entrance, start: Start): End {
  const { bypass, walker } = setting;
  const { variables } = walker.version;
  const [tested, loaded] = [new Set<Term>(), new Set<Term>()];
  const secondEnds = walker.walk(start.second, (block) => bypass.blocks.has(block), {
    step({ access, follow }) {
      if (access && !access.writes) loaded.add(access.address);
      follow();
    },
    ways(ways) {
      for (const { condition } of ways) tested.add(condition);
      return ways;
    },
  });

  /** A load that the second loop lacks must be one that cannot fault. */
  function step({ node, access, sure, stretch, follow }: Step): void {
    const isSafe = (each: Access): boolean =>
      variables.isInBounds(each.address, each.width) || isTrue(repeats(each, [...entrance.second.sure, ...sure]));
    if (node.kind === "Load" && node.cell !== "f80" && access && !loaded.has(access.address) && isSafe(access))
      stretch.registers.set(
        node.to,
        start.memory.load(stretch.memories[0], { address: access.address, type: node.cell }),
      );
    else follow();
  }

  /** A branch that the second loop lacks must go the way that the round before it went. */
  function ways(all: readonly Way[], { block, path }: Run): readonly Way[] {
    if (block === bypass.gate) return [{ condition: path.latest, target: bypass.test.whenFalse }];
    const usual = all.filter(({ target }) => target !== null && entrance.second.visited.has(target));
    if (all.length === 1 || usual.length !== 1 || tested.has(usual[0].condition)) return all;
    const given = conditionsOf(path, start.old.path).filter(({ age }) => age <= start.done.id);
    start.demands.add(
      given.map(not).reduce(or, usual[0].condition),
      "a check that a loop's second version lacks may fail",
    );
    return usual;
  }

  const oldEnds = walker.walk(start.old, (block) => isInOldLoop(setting, block), { step, ways });
  const pairs = secondEnds.map((second) => {
    const target: BlockId = second.block === bypass.second ? bypass.header : second.block;
    const way = conjunctionOf(second.path, start.second.path);
    const old = oldEnds.find(({ block, path }) => block === target && conjunctionOf(path, start.old.path) === way);
    // To hand back is for another kind of loop.
    if (!old || second.block === bypass.header) throw new Unproved("a loop's two versions may not branch alike");
    return { old, second };
  });
  const [again, ...others] = pairs.filter(({ old }) => old.block === bypass.header);
  if (!again || others.length > 0) throw new Unproved("a loop's second version does not go round by one edge");
  return {
    ...again,
    check() {
      for (const pair of pairs) requireAlike(setting, pair.old, pair.second, pair !== again);
    },
  };
}

export const paceOfCopy = (setting: Setting, entrance: Entrance): Pace => ({
  rounds: 1,
  reserve: 0,
  carriesOld: true,
  follow: (start) => followBoth(setting, entrance, start),
});
