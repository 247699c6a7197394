/** A program part of the way along its route. Every tool moves programs on through this. */
import { Program as SourceProgram } from "../../languages/generated/Source.ts";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Invariant } from "../../languages/kit/invariant.ts";
import type { Language } from "../../languages/kit/language.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { RuntimeIn } from "../../languages/machine/outcome.ts";
import { routeFor } from "../pipeline.ts";
import { isStackOverflow, PassCrash, PluginFault, WrongCall } from "./errors.ts";
import { needs } from "./optional.ts";
import type { Options } from "./options.ts";
import type { Pass } from "./pass.ts";
import type { Supervisor } from "./plugins/plugin.ts";
import type { ProgramRequests } from "./plugins/requests.ts";
import { newRemarks } from "./remarks.ts";
import { type Definition, openStream, runPasses, type Stream, type SummaryTables, type Timings } from "./run-passes.ts";
import type { Runtime } from "./runtime.ts";
import type { Files, Setting } from "./setting.ts";

/** A pass on a route. Plug-ins and mutants change the passes that the program takes, but never the runtime's. */
export interface Step {
  readonly pass: Pass;
  /** The built-in pass that the runtime takes at this step; null where the step is an addition. */
  readonly builtIn: Pass | null;
  /** True if the pass is a user's. */
  readonly isPlugin?: boolean;
  /** Throws if the pass's output is not fit for the next pass. Built-in passes are trusted, but for `verify`. */
  readonly vet?: (output: Compilation) => void;
  /** The language that a plug-in's output is checked against. */
  readonly language?: string;
  /** A plug-in's own guarantees. */
  readonly invariants?: readonly Invariant[];
  /** What a plug-in asks of random programs, and how to call its code. */
  readonly requests?: ProgramRequests & { readonly guarded: Supervisor };
}

/** A route, and all that its passes may know. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly setting: Setting;
  readonly runtime: Runtime;
  /** If present, collects the time that each pass takes. */
  readonly timings?: Timings;
}

/** Such as adding a plug-in, or planting a mutant. */
export type PlanChange = (plan: Plan) => Plan;

const builtInSteps = (options: Options): Step[] =>
  routeFor(options).map((pass) => ({ pass, builtIn: pass.awaitsPlugin ? null : pass }));

export function planFor(options: Options, files: Files, runtime: Runtime): Plan {
  const library = runtime.library(options);
  const setting = {
    options,
    files,
    library,
    startedAt: new Date(),
    isRuntime: false,
    sources: [],
    remarks: newRemarks(),
  };
  return { steps: builtInSteps(options), setting, runtime };
}

/** What `--after` calls each of a route's passes: the second run of one is `name#2`. */
export const passIds = (names: readonly string[]): string[] =>
  names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name}#${earlier + 1}`;
  });

export class Compilation {
  readonly plan: Plan;
  readonly program: Node;
  /** How many of the plan's steps the program has been through. */
  readonly done: number;

  constructor(plan: Plan, program: Node, done: number) {
    this.plan = plan;
    this.program = program;
    this.done = done;
  }

  static ofSource(plan: Plan, path: string): Compilation {
    return new Compilation(plan, SourceProgram(path, 0), 0);
  }

  /** The pass that gave this program; none for a source file. */
  get pass(): Pass | undefined {
    return this.plan.steps[this.done - 1]?.pass;
  }

  get language(): Language {
    return this.pass?.to ?? this.plan.steps[0].pass.from;
  }

  /** The built-in passes that lead here. */
  get builtInPasses(): Pass[] {
    return this.plan.steps.slice(0, this.done).flatMap(({ builtIn }) => builtIn ?? []);
  }

  private get lastBuiltIn(): Pass | undefined {
    return this.plan.steps.findLast(({ builtIn }, index) => builtIn && index < this.done)?.builtIn ?? undefined;
  }

  /** The built-in language that the program is in, or that a plug-in's own language changes. */
  get builtInLanguage(): Language {
    return this.lastBuiltIn?.to ?? this.language;
  }

  /** The runtime's units in the same language. */
  get runtime(): Iterable<Node> {
    return this.plan.runtime.after(this.lastBuiltIn, this.plan.setting.options);
  }

  /** The same, with each definition compiled when it is first asked for. */
  get runtimeOnDemand(): RuntimeIn<Node, Definition> {
    return this.plan.runtime.onDemand(this.lastBuiltIn, this.plan.setting.options);
  }

  get isFinished(): boolean {
    return this.done === this.plan.steps.length;
  }

  /** The number of steps up to and including a pass. Of a repeated pass, `name` is the first and `name#2` the second. */
  stepsThrough(passName: string): number {
    const [name, occurrence = "1"] = passName.split("#");
    const matches = this.plan.steps.flatMap(({ pass }, index) => (pass.name === name ? [index + 1] : []));
    const count = matches[Number(occurrence) - 1];
    if (count === undefined)
      throw new WrongCall(`this route has no pass named ${passName}; \`nanopas passes\` lists them`);
    if (count < this.done)
      throw new WrongCall(`the program is already past ${passName}: it stands after ${this.pass?.name}`);
    return count;
  }

  after(passName: string): Compilation {
    return this.advanceTo(this.stepsThrough(passName));
  }

  /** One step along the route. An optional pass that the program does not take leaves it as it is. */
  next(): Compilation {
    return this.advanceTo(this.done + 1);
  }

  /** The program after the next pass that it takes. */
  nextTaken(): Compilation {
    return this.skipUntaken().next();
  }

  /** The same program, past the optional passes just ahead that it does not take. */
  skipUntaken(): Compilation {
    const { plan, program } = this;
    let done = this.done;
    while (done < plan.steps.length && !needs(program, plan.steps[done].pass)) done++;
    return done === this.done ? this : new Compilation(plan, program, done);
  }

  /** The steps ahead, judged by the forms that the program has now. Passes on the way may add to those or drop some. */
  get stepsAhead(): Step[] {
    return this.plan.steps.slice(this.done).filter(({ pass }) => needs(this.program, pass, this.language.traversal));
  }

  /** The steps ahead that the program takes. To know, it is compiled as far as the last optional one. */
  stepsTaken(): Step[] {
    const last = this.plan.steps.findLastIndex(({ pass }) => pass.optional);
    const ready = this.skipUntaken();
    if (ready.done > last) return ready.stepsAhead;
    return [this.plan.steps[ready.done], ...ready.next().stepsTaken()];
  }

  /** The executable file, one character for each byte. */
  image(): string {
    const { program } = this.advanceTo(this.plan.steps.length);
    if ("image" in program && typeof program.image === "string") return program.image;
    throw new Error("the last pass gave no image");
  }

  /** The steps up to `count`, for a caller that sends them the definitions itself. */
  streamTo(count: number, emit: (definition: Node) => void, tableFor: SummaryTables): Stream {
    const passes = this.plan.steps.slice(this.done, count).map(({ pass }) => {
      if ("start" in pass) return pass;
      throw new WrongCall(`${pass.name} needs the whole program`);
    });
    return openStream(passes, this.program, this.plan.setting, emit, this.plan.timings, tableFor);
  }

  advanceTo(count: number): Compilation {
    const vetted = this.plan.steps.findLastIndex(({ vet }, index) => vet && this.done <= index && index < count);
    if (vetted < 0) return this.runTo(count);
    const output = this.advanceTo(vetted).runTo(vetted + 1);
    this.plan.steps[vetted].vet?.(output);
    return output.runTo(count);
  }

  private runTo(count: number): Compilation {
    const { steps, setting, timings } = this.plan;
    const passes = steps.slice(this.done, count).map(({ pass }) => pass);
    try {
      return new Compilation(this.plan, runPasses(passes, this.program, setting, timings), count);
    } catch (error) {
      if (error instanceof Refusal) error.quoting(setting.sources);
      const plugins = steps
        .slice(0, count)
        .filter(({ isPlugin }) => isPlugin)
        .map(({ pass }) => pass.name);
      const isOursAfterPlugin = error instanceof PassCrash && !plugins.includes(error.pass) && plugins.length > 0;
      if (isOursAfterPlugin && !isStackOverflow(error))
        throw new PluginFault(plugins.join(" or "), `on its output, ${error.message}`);
      throw error;
    }
  }
}
