/** Proves a second loop by induction on the number of its rounds that are done. */
import { isVector } from "../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { Unproved } from "../effort.ts";
import type { Carried } from "../lockstep/equalities.ts";
import { assuming, type Path } from "../symbolic/path.ts";
import { laneWidthOf } from "../symbolic/vector-operations.ts";
import { and } from "../terms/bits.ts";
import { compare } from "../terms/comparisons.ts";
import { halvesOf, isWide, joined } from "../terms/extended.ts";
import { fromLanes, lanesOf } from "../terms/lanes.ts";
import { plus, times } from "../terms/sums.ts";
import { memoryWidth, type Term } from "../terms/term.ts";
import { extend } from "../terms/widths.ts";
import { Demands } from "./demands.ts";
import type { Entrance, Setting } from "./entrance.ts";
import { sameValue } from "./extensions.ts";
import { Hypothesis } from "./hypothesis.ts";
import { RoundMemory } from "./round-memory.ts";
import type { Run } from "./walker.ts";

/** The start of any round. */
export interface Start {
  /** How many rounds are done. A term that is no younger than this does not depend on the loop's data. */
  readonly done: Term;
  readonly second: Run;
  readonly old: Run;
  readonly memory: RoundMemory;
  readonly demands: Demands;
}

/** Back at the header. The old loop is absent if its state is not carried, but follows from the second's. */
export interface End {
  readonly second: Run;
  readonly old?: Run;
  /** Shows that the round did what the old loop would, or throws. Its demands are settled afterwards. */
  check(): void;
}

export interface Pace {
  /** How many of the old loop's rounds one round does. */
  readonly rounds: number;
  /** How many of those must be left when a round starts. */
  readonly reserve: number;
  readonly carriesOld: boolean;
  follow(start: Start): End;
}

/** A count of rounds up to this cannot wrap in 32 bits. */
const maxCount = 2 ** 30;

class Induction {
  private readonly setting: Setting;
  private readonly entrance: Entrance;
  private readonly pace: Pace;
  private readonly first: Carried;

  constructor(setting: Setting, entrance: Entrance, pace: Pace) {
    this.setting = setting;
    this.entrance = entrance;
    this.pace = pace;
    const cells = [...entrance.cells].map(([key, { value }]): [string, Term] => [key, value]);
    this.first = new Map([...this.registersIn(entrance), ...cells]);
  }

  prove(): void {
    const { second, counts } = this.entrance;
    const { table } = second.path.latest;
    const opening = this.startOf(this.first, table.constant(64, 0), second.path);
    const afterOne = this.carriedBy(this.pace.follow(opening), opening);
    if (![...counts, undefined].some((count) => this.isProvedWithin(count, new Hypothesis(this.first, afterOne))))
      throw new Unproved("a loop's second version may go round too often");
  }

  /** False if the rounds cannot be shown to stay within the count. */
  private isProvedWithin(count: Term | undefined, hypothesis: Hypothesis): boolean {
    const { oracle } = this.setting;
    const { rounds, reserve } = this.pace;
    const entered = this.entrance.second.path;
    const { table } = entered.latest;
    const most = table.constant(64, Math.floor(maxCount / rounds));
    const done = table.unknown(64, count && { least: 0n, greatest: most.constant });
    const isWithin = (some: Term): Term =>
      count
        ? and(
            compare("le", some, most),
            compare("ule", plus(times(some, BigInt(rounds)), reserve), extend("zext", count, 64)),
          )
        : table.truth(true);
    if (!oracle.plainlyImplies(entered, isWithin(table.constant(64, 0)))) return false;
    const [path, next] = [assuming(entered, isWithin(done)), plus(done, 1)];
    for (;;) {
      const start = this.startOf(hypothesis.after(done), done, path);
      const end = this.pace.follow(start);
      const onward = end.second.path;
      if (!oracle.plainlyImplies(onward, isWithin(next))) return false;
      const areEqual = (a: Term, b: Term): boolean =>
        Math.max(a.age, b.age) <= done.id ? oracle.plainlyImplies(onward, sameValue(b, a)) : oracle.areEqual(a, b);
      if (hypothesis.weaken(this.carriedBy(end, start), next, areEqual)) continue;
      end.check();
      start.demands.settle(path, oracle);
      return true;
    }
  }

  private startOf(values: Carried, done: Term, path: Path): Start {
    const memory = done.table.unknown(memoryWidth);
    const demands = new Demands();
    const runOf = (name: "second" | "old"): Run => {
      const run = this.entrance[name];
      const registers = [...run.registers].map(([register, value]): [RegisterId, Term] => {
        const parts = this.partsOf(register, value).map((part, at) => values.get(`${name} ${register} ${at}`) ?? part);
        return [register, value.width === 80 ? joined(parts) : fromLanes(parts)];
      });
      return { ...run, registers: new Map(registers), memories: [memory], path, sure: [] };
    };
    return {
      done,
      second: runOf("second"),
      old: runOf("old"),
      memory: new RoundMemory(memory, values, demands),
      demands,
    };
  }

  private carriedBy(end: End, { memory }: Start): Carried {
    const cells = [...this.entrance.cells].map(([key, cell]): [string, Term] => [
      key,
      memory.load(end.second.memories[0], cell),
    ]);
    return new Map([...this.registersIn(end), ...cells]);
  }

  private registersIn({ second, old }: Pick<End, "second" | "old">): [string, Term][] {
    const entries = (name: string, registers: Iterable<[RegisterId, Term]>): [string, Term][] =>
      [...registers].flatMap(([register, value]) =>
        this.partsOf(register, value).map((part, at): [string, Term] => [`${name} ${register} ${at}`, part]),
      );
    const kept = this.pace.carriesOld && old ? [...old.registers] : [];
    const { matter } = this.setting.walker;
    return [
      ...entries("second", second.registers),
      ...entries(
        "old",
        kept.filter(([each]) => matter.has(each)),
      ),
    ];
  }

  private partsOf(register: RegisterId, value: Term): readonly Term[] {
    const type = this.setting.walker.version.routine.registerTypes[register];
    if (isVector(type)) return lanesOf(value, laneWidthOf(type));
    return isWide(value) ? halvesOf(value) : [value];
  }
}

/** Throws unless it is proved. */
export const proveByInduction = (setting: Setting, entrance: Entrance, pace: Pace): void =>
  new Induction(setting, entrance, pace).prove();
