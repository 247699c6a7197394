/** One unit on its way along the route, by itself. Nothing is compiled until it is asked for. */
import { Program as SourceProgram } from "../../../languages/generated/Source.ts";
import { formatDiagnostic, Refusal } from "../../../languages/kit/diagnostics.ts";
import { type Node, origin } from "../../../languages/kit/node.ts";
import type { SourceFile } from "../../../languages/kit/sources.ts";
import { PassCrash } from "../errors.ts";
import type { Options } from "../options.ts";
import type { Pass } from "../pass.ts";
import { runPasses } from "../run-passes.ts";
import type { Library, Setting } from "../setting.ts";
import { firstStage, type LazyStage, nextStage } from "./lazy-stage.ts";
import type { BuiltUnit, Summariser, TableName } from "./summariser.ts";

/** How units are built. */
export interface Recipe {
  readonly options: Options;
  readonly route: readonly Pass[];
  readonly summarisers: readonly Summariser<unknown>[];
  readonly library: Library;
}

export class UnitBuild implements BuiltUnit {
  private readonly name: string;
  private readonly recipe: Recipe;
  private readonly sources: SourceFile[] = [];
  /** By the number of passes taken. */
  private readonly stages: (Node | undefined)[];
  private readonly lazyStages: (LazyStage | undefined)[] = [];
  private readonly tables = new Map<string, ReadonlyMap<string, unknown>>();

  /** `name` is in lower case, as its file's is. */
  constructor(name: string, recipe: Recipe) {
    this.name = name;
    this.recipe = recipe;
    this.stages = [SourceProgram(`${name}.pas`, 0)];
  }

  table<Summary>(name: TableName<Summary>): ReadonlyMap<string, Summary>;
  table(name: TableName<unknown>): ReadonlyMap<string, unknown> {
    const summariser = this.summariserOf(name);
    const done = this.passesBefore(summariser);
    const table =
      this.tables.get(summariser.name) ??
      this.blaming(summariser.name, () => summariser.summarise(this.after(done), this.settingAfter(done - 1)));
    this.tables.set(summariser.name, table);
    return table;
  }

  /** The whole unit after some passes. The stages that summarisers read are kept on the way. */
  after(count: number): Node {
    const known = this.stages[count];
    if (known) return known;
    const stops = this.recipe.summarisers.map((summariser) => this.passesBefore(summariser));
    const latest = this.stages.findLastIndex((stage, done) => stage !== undefined && done < count);
    const done = Math.max(latest, ...stops.filter((stop) => stop < count));
    const passes = this.recipe.route.slice(done, count);
    const stage = this.blaming(passes[0].name, () => runPasses(passes, this.after(done), this.settingAfter(done)));
    this.stages[count] = stage;
    return stage;
  }

  /** The same for an interpreter, which needs only the few routines that a run reaches. */
  onDemand(count: number): LazyStage {
    const pass = this.recipe.route[count - 1];
    this.lazyStages[count] ??=
      pass && "start" in pass
        ? nextStage(this.onDemand(count - 1), pass, this.settingAfter(count - 1))
        : firstStage(this.after(count));
    return this.lazyStages[count];
  }

  private summariserOf({ name }: TableName<unknown>): Summariser<unknown> {
    const summariser = this.recipe.summarisers.find((each) => each.name === name);
    if (!summariser) throw new Error(`no pass writes the table ${name}`);
    return summariser;
  }

  private passesBefore({ before }: Summariser<unknown>): number {
    return this.recipe.route.findIndex(({ name }) => name === before);
  }

  /** Of the unit's own summaries, a pass sees only those that were written ahead of it, even if all are stored. */
  private settingAfter(count: number): Setting {
    const { options, library } = this.recipe;
    const summary: Library["summary"] = (table, symbol) =>
      unitOf(symbol, (unit) => unit === this.name) && this.passesBefore(this.summariserOf(table)) > count
        ? undefined
        : library.summary(table, symbol);
    return {
      options,
      files: library.files,
      library: { ...library, summary },
      startedAt: new Date(0),
      isRuntime: true,
      sources: this.sources,
    };
  }

  /** A refusal's spans are in the unit's own sources, and it is not the user's fault. */
  private blaming<T>(pass: string, work: () => T): T {
    // A pass may ask for a table in the middle of a rule, whose further nodes must still get that rule's span.
    const { span } = origin;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const messages = error.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, this.sources));
      throw new PassCrash(pass, `the runtime is refused:\n${messages.join("\n")}`);
    } finally {
      origin.span = span;
    }
  }
}

/** The unit, in lower case, that a symbol starts with. A unit's name may have dots; a literal's symbol starts with none. */
export function unitOf(symbol: string, isUnit: (name: string) => boolean): string | undefined {
  for (let dot = symbol.indexOf("."); dot >= 0; dot = symbol.indexOf(".", dot + 1)) {
    const name = symbol.slice(0, dot).toLowerCase();
    if (isUnit(name)) return name;
  }
  return undefined;
}
