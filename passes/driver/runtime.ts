/** The runtime library: Pascal sources that go through the same passes as the programs that use them. */

import { Program as SourceProgram } from "../../languages/generated/Source.ts";
import type { Routine } from "../../languages/generated/Ssa.ts";
import type { Node } from "../../languages/generator/node.ts";
import { formatDiagnostic, Refusal } from "../../languages/source/diagnostics.ts";
import type { SourceFile } from "../../languages/source/sources.ts";
import { PassCrash } from "../framework/errors.ts";
import { defaultOptions, type Options } from "../framework/options.ts";
import type { Pass } from "../framework/pass.ts";
import type { Files, Library, Setting } from "../framework/setting.ts";
import { leaveSsa } from "../graph/leave-ssa.ts";
import { forRuntime, routeFor } from "../pipeline.ts";
import { firstStage, type LazyStage, nextStage } from "./lazy-stage.ts";
import { type Definition, definitionsOf, runPasses } from "./run-passes.ts";

/** What `build` needs of the runtime, by symbol. */
export interface Prebuilt {
  inlinable(name: string): Routine | undefined;
  linkable(name: string): Node | undefined;
}

/** The options that the runtime's code depends on, as a name for one build of it. */
export const variantOf = ({ target, heapDebug }: Options): string => (heapDebug ? `${target}+heap-debug` : target);

const optionsOfVariant = ({ target, heapDebug }: Options): Options => ({ ...defaultOptions, target, heapDebug });

const keyOf = (passes: readonly Pass[], options: Options): string =>
  [variantOf(options), ...passes.map(({ name }) => name)].join(" ");

const isInlinable = (definition: Definition): definition is Routine =>
  "inlining" in definition && definition.inlining === "requested";

export class Runtime {
  readonly files: Files;
  private readonly load: (variant: string) => Prebuilt | undefined;
  private readonly variants = new Map<string, Prebuilt>();
  private readonly stages = new Map<string, Node>();
  private readonly lazyStages = new Map<string, LazyStage>();
  private readonly sources = new Map<string, SourceFile[]>();

  /** A variant that `load` does not have is compiled when it is first needed. */
  constructor(files: Files, load: (variant: string) => Prebuilt | undefined = () => undefined) {
    this.files = files;
    this.load = load;
  }

  library(options: Options): Library {
    return {
      files: this.files,
      inlinable: (name) => this.prebuilt(options).inlinable(name),
      linkable: (name) => this.prebuilt(options).linkable(name),
    };
  }

  /** The runtime as it stands after some passes. */
  after(passes: readonly Pass[], options: Options): Node {
    const last = passes.at(-1);
    if (!last) return SourceProgram("runtime.pas", 0);
    const key = keyOf(passes, options);
    const program =
      this.stages.get(key) ?? this.run([forRuntime(last)], this.after(passes.slice(0, -1), options), options);
    this.stages.set(key, program);
    return program;
  }

  /** The same for an interpreter, which needs only the few routines that a run reaches. */
  onDemand(passes: readonly Pass[], options: Options): LazyStage {
    const [key, last] = [keyOf(passes, options), passes.at(-1)];
    const stage =
      this.lazyStages.get(key) ??
      (last && "start" in last
        ? nextStage(this.onDemand(passes.slice(0, -1), options), last, this.settingFor(options))
        : firstStage(this.after(passes, options)));
    this.lazyStages.set(key, stage);
    return stage;
  }

  /** Compiles a variant, always with every optimiser. */
  compile(options: Options): { inlinable: readonly Routine[]; linkable: readonly Definition[] } {
    const route = routeFor(optionsOfVariant(options));
    const split = route.indexOf(leaveSsa);
    const typed = route.findIndex((pass) => "start" in pass);
    const optimised = this.run(route.slice(typed, split), this.after(route.slice(0, typed), options), options);
    const encoded = this.run(route.slice(split, -1), optimised, options);
    return { inlinable: definitionsOf(optimised).filter(isInlinable), linkable: definitionsOf(encoded) };
  }

  private prebuilt(options: Options): Prebuilt {
    const variant = variantOf(options);
    const prebuilt = this.variants.get(variant) ?? this.load(variant) ?? this.index(options);
    this.variants.set(variant, prebuilt);
    return prebuilt;
  }

  private index(options: Options): Prebuilt {
    const lookUp = <D extends Definition>(definitions: readonly D[]): ((name: string) => D | undefined) => {
      const byName = new Map(definitions.map((definition) => [definition.name, definition]));
      return (name) => byName.get(name);
    };
    const { inlinable, linkable } = this.compile(options);
    return { inlinable: lookUp(inlinable), linkable: lookUp(linkable) };
  }

  private settingFor(options: Options): Setting {
    const library = { files: this.files, inlinable: (): undefined => undefined, linkable: (): undefined => undefined };
    const sources = this.sources.get(variantOf(options)) ?? [];
    this.sources.set(variantOf(options), sources);
    return { options: optionsOfVariant(options), files: this.files, library, isRuntime: true, sources };
  }

  private run(passes: readonly Pass[], program: Node, options: Options): Node {
    const setting = this.settingFor(options);
    try {
      return runPasses(passes, program, setting);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Its spans are in the runtime's sources, and it is not the user's fault.
      const messages = error.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, setting.sources));
      throw new PassCrash(passes[0].name, `the runtime is refused:\n${messages.join("\n")}`);
    }
  }
}
