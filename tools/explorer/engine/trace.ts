/** A program at every stage that it reaches. */
import { targets } from "../../../languages/facts/target.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { SourceFile } from "../../../languages/kit/sources.ts";
import { type Compilation, passIds, type Step } from "../../../passes/driver/compilation.ts";
import type { Options } from "../../../passes/driver/options.ts";
import { type Definition, definitionsOf } from "../../../passes/driver/run-passes.ts";
import { routeFor, stagesFor } from "../../../passes/pipeline.ts";
import { type Mutant, mutants } from "../../../properties/mutants/index.ts";
import { legsOf } from "../../../properties/prove/prove-legs.ts";
import { isRunnable } from "../../../properties/verify/evaluate.ts";
import { type Failure, failureOf } from "./failure.ts";
import { isOwn } from "./lines.ts";

export interface PassEntry {
  /** What `--after` calls it. */
  readonly id: string;
  /** How many steps the program has been through after it. */
  readonly done: number;
  readonly stage: string;
  readonly summary: string;
  readonly from: string;
  readonly to: string;
  readonly isPlugin: boolean;
  readonly isReached: boolean;
  readonly isRunnable: boolean;
  /** If `prove` covers the pass, the steps done before it; before the first, if plug-ins are proved as a chain. */
  readonly provedFrom: number | null;
  /** Null if it did not run here: it was not reached, or it made the snapshot. */
  readonly milliseconds: number | null;
}

export interface Overview {
  readonly passes: readonly PassEntry[];
  /** The order of this route's passes, taken or not, and then that of each target's at -O2. */
  readonly routes: readonly (readonly string[])[];
  readonly routines: readonly string[];
  readonly sources: readonly SourceFile[];
  readonly options: Options;
  /** Those of the passes on this route. */
  readonly mutants: readonly Pick<Mutant, "name" | "pass" | "summary">[];
  readonly failure: Failure | null;
}

interface Declared extends Definition {
  readonly routine?: Declared;
  readonly inner?: readonly Declared[];
  readonly definitions?: readonly Declared[];
}

const isData = ({ kind }: Node): boolean => kind === "Data" || kind === "GlobalVariable";

/** Overloads share a name, as they do for `--routine`. */
function routineNames(definition: Declared): string[] {
  const { name = "", routine, inner = [], definitions } = definition;
  if (definitions) return definitions.flatMap(routineNames);
  if (routine) return [routine, ...inner].flatMap(routineNames);
  return isData(definition) ? [] : [name.split("(")[0]];
}

/** The program's own routines, at any of the stages. */
export function routinesIn(stages: readonly Compilation[]): string[] {
  const unlinked = stages.filter((stage) => isRunnable(stage) && !stage.isFinished);
  return [...new Set(unlinked.flatMap(({ program }) => definitionsOf(program).flatMap(routineNames)))];
}

export class Trace {
  readonly start: Compilation;
  /** By `done`, after each pass that the program takes. */
  readonly stages = new Map<number, Compilation>();
  private readonly times = new Map<number, number>();
  private failure: Failure | null = null;

  constructor(start: Compilation) {
    this.start = start;
    this.stages.set(start.done, start);
    try {
      for (let stage = start; !stage.isFinished; ) {
        stage = stage.skipUntaken();
        const started = performance.now();
        stage = stage.next();
        this.times.set(stage.done, performance.now() - started);
        this.stages.set(stage.done, stage);
      }
    } catch (error) {
      this.failure = failureOf(error);
    }
  }

  /** The program as the pass that ends at `done` was given it. */
  before(done: number): Compilation | undefined {
    return [...this.stages.values()].findLast((stage) => stage.done < done);
  }

  overview(): Overview {
    const { options, sources } = this.start.plan.setting;
    const routines = routinesIn([...this.stages.values()]);
    const { steps } = this.start.plan;
    const passes = this.entries().filter(
      ({ done }) => this.stages.has(done) || this.unreached.includes(steps[done - 1]),
    );
    return {
      passes,
      routes: this.routes(),
      routines,
      sources: sources.filter(isOwn),
      options,
      mutants: this.mutants(),
      failure: this.failure,
    };
  }

  /** The steps that lie beyond a failure. */
  private get unreached(): readonly Step[] {
    return (this.before(Infinity) ?? this.start).stepsAhead;
  }

  private routes(): string[][] {
    const { steps, setting } = this.start.plan;
    const fullest = targets.map((target) => routeFor({ ...setting.options, target, level: 2, optimise: null }));
    return [steps.map(({ pass }) => pass), ...fullest].map((route) => passIds(route.map(({ name }) => name)));
  }

  private mutants(): Overview["mutants"] {
    const ahead = this.start.plan.steps
      .filter(({ pass }, index) => index >= this.start.done && (!pass.optional || this.stages.has(index + 1)))
      .flatMap(({ builtIn, isPlugin }) => (isPlugin ? [] : builtIn?.name));
    return mutants
      .filter(({ pass }) => ahead.includes(pass))
      .map(({ name, pass, summary }) => ({ name, pass, summary }));
  }

  private entries(): PassEntry[] {
    const { steps, setting } = this.start.plan;
    const groups = Object.entries(stagesFor(setting.options));
    const ids = passIds(steps.map(({ pass }) => pass.name));
    const legs = legsOf(this.start.plan).filter(({ from, isCovered }) => isCovered && from >= this.start.done);
    let group = "";
    return steps.map(({ pass, builtIn, isPlugin = false }, index) => {
      // A plug-in that is added belongs with the pass before it.
      group = groups.find(([, passes]) => passes.some(({ name }) => name === builtIn?.name))?.[0] ?? group;
      const done = index + 1;
      const stage = this.stages.get(done);
      return {
        ...{ id: ids[index], done, stage: group, summary: pass.summary, from: pass.from.name, to: pass.to.name },
        isPlugin,
        isReached: stage !== undefined,
        isRunnable: stage !== undefined && isRunnable(stage),
        provedFrom: legs.find(({ to }) => to === done)?.from ?? null,
        milliseconds: this.times.get(done) ?? null,
      };
    });
  }
}
