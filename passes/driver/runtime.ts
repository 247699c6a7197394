/** The runtime: units in Pascal, each of which goes through the same passes as the programs that use them. */
import type { Node } from "../../languages/kit/node.ts";
import type { RuntimeIn } from "../../languages/machine/outcome.ts";
import { forRuntime, routeFor, summarisers } from "../pipeline.ts";
import { defaultOptions, type Options } from "./options.ts";
import type { Pass } from "./pass.ts";
import { type Definition, definitionsOf } from "./run-passes.ts";
import type { Files, Library } from "./setting.ts";
import type { LazyStage } from "./units/lazy-stage.ts";
import type { BuiltUnit, Summariser } from "./units/summariser.ts";
import { type Recipe, UnitBuild, unitOf } from "./units/unit-build.ts";

/** The units of one variant that were built ahead, by name in lower case. */
export type Prebuilt = (unit: string) => BuiltUnit | undefined;

/** The options that the runtime's code depends on, as a name for one build of it. */
export const variantOf = ({ target, heapDebug }: Options): string => (heapDebug ? `${target}+heap-debug` : target);

/** A unit's finished definitions are what it tells the linker. */
const codeFor = ({ name, from }: Pass): Summariser<Definition> => ({
  name: "code",
  before: name,
  from,
  summarise: (unit) => new Map(definitionsOf(unit).map((definition) => [definition.name ?? "", definition])),
});

/** The runtime for one target, always with every optimiser. */
class Variant {
  readonly recipe: Recipe;
  readonly builds: ReadonlyMap<string, UnitBuild>;
  private readonly routines = new Map<string, boolean>();
  private readonly stages = new Map<number, RuntimeIn<Node, Definition>>();

  constructor(files: Files, { target, heapDebug }: Options, prebuilt: Prebuilt | undefined) {
    const options = { ...defaultOptions, target, heapDebug };
    const route = routeFor(options);
    const code = codeFor(route[route.length - 1]);
    const built = (unit: string): BuiltUnit | undefined => prebuilt?.(unit) ?? this.builds.get(unit);
    const library: Library = {
      files,
      summary: (table, symbol) => built(this.unitOf(symbol))?.table(table).get(symbol),
      linkable: (symbol) => this.search(symbol, (unit) => built(unit)?.table(code).get(symbol)),
    };
    this.recipe = { options, route, summarisers: [...summarisers, code], library };
    const units = files.list(".").flatMap((file) => /^([\w.]+)\.pas$/.exec(file)?.[1] ?? []);
    this.builds = new Map(["system", ...units].map((unit) => [unit, new UnitBuild(unit, this.recipe)]));
  }

  /** How many passes a unit takes to reach the language that a program's pass gives. */
  passesThrough(pass: Pass | undefined): number {
    return pass ? this.recipe.route.indexOf(forRuntime(pass)) + 1 : 0;
  }

  onDemand(count: number): RuntimeIn<Node, Definition> {
    const stage = this.stages.get(count) ?? this.newStage(count);
    this.stages.set(count, stage);
    return stage;
  }

  private newStage(count: number): RuntimeIn<Node, Definition> {
    const reached = new Set<LazyStage>();
    const definers = new Map<string, LazyStage>();
    const definer = (symbol: string): LazyStage | undefined => {
      const known = definers.get(symbol);
      if (known) return known;
      // A literal is made with the code that names it, so it is in a unit that has been reached.
      const stage =
        this.builds.get(this.unitOf(symbol))?.onDemand(count) ?? [...reached].find((each) => each.find(symbol));
      if (stage) {
        reached.add(stage);
        definers.set(symbol, stage);
      }
      return stage;
    };
    const found = new Map<string, Definition>();
    /** Only a definition that is compiled later can bring one of these with it. */
    const missing = new Set<string>();
    function find(symbol: string): Definition | undefined {
      const known = found.get(symbol);
      if (known || missing.has(symbol)) return known;
      const definition = definer(symbol)?.find(symbol);
      if (definition) {
        found.set(symbol, definition);
        missing.clear();
      } else missing.add(symbol);
      return definition;
    }
    return { find, tablesOf: (symbol) => definer(symbol)?.tables, isRoutine: this.isRoutine };
  }

  /** As far as the unit shows when it has been read. */
  private readonly isRoutine = (symbol: string): boolean => {
    const known = this.routines.get(symbol);
    if (known !== undefined) return known;
    const build = this.builds.get(this.unitOf(symbol));
    const read = this.recipe.route.findIndex((pass) => "start" in pass);
    const isRoutine = build?.onDemand(read).find(symbol)?.kind === "Routine";
    if (build) this.routines.set(symbol, isRoutine);
    return isRoutine;
  };

  private unitOf(symbol: string): string {
    return unitOf(symbol, (name) => this.builds.has(name)) ?? "";
  }

  /** Asks the unit that a symbol names. A literal names none, and any unit's copy of it will do. */
  private search<T>(symbol: string, ask: (unit: string) => T | undefined): T | undefined {
    const named = this.unitOf(symbol);
    if (named) return ask(named);
    for (const unit of this.builds.keys()) {
      const found = ask(unit);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}

export class Runtime {
  readonly files: Files;
  private readonly load: (variant: string) => Prebuilt | undefined;
  private readonly variants = new Map<string, Variant>();

  /** A unit that `load` does not have is compiled when it is first needed. */
  constructor(files: Files, load: (variant: string) => Prebuilt | undefined = () => undefined) {
    this.files = files;
    this.load = load;
  }

  library(options: Options): Library {
    return this.variant(options).recipe.library;
  }

  /** Each unit in turn, in the language that a pass gives. */
  *after(pass: Pass | undefined, options: Options): Generator<Node> {
    const variant = this.variant(options);
    for (const build of variant.builds.values()) yield build.after(variant.passesThrough(pass));
  }

  /** The same for an interpreter, which needs only the few routines that a run reaches. */
  onDemand(pass: Pass | undefined, options: Options): RuntimeIn<Node, Definition> {
    const variant = this.variant(options);
    return variant.onDemand(variant.passesThrough(pass));
  }

  /** Every table of every unit, by their names, to be stored. */
  compile(options: Options): Map<string, Map<string, ReadonlyMap<string, unknown>>> {
    const { builds, recipe } = this.variant(options);
    const tablesOf = (build: UnitBuild): Map<string, ReadonlyMap<string, unknown>> =>
      new Map(recipe.summarisers.map((summariser) => [summariser.name, build.table(summariser)]));
    return new Map([...builds].map(([unit, build]) => [unit, tablesOf(build)]));
  }

  private variant(options: Options): Variant {
    const name = variantOf(options);
    const variant = this.variants.get(name) ?? new Variant(this.files, options, this.load(name));
    this.variants.set(name, variant);
    return variant;
  }
}
