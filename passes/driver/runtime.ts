/** The runtime library: Pascal sources that go through the same passes as the programs that use them. */

import { Program as SourceProgram } from "../../languages/generated/Source.ts";
import type { Routine } from "../../languages/generated/Ssa.ts";
import { formatDiagnostic, Refusal } from "../../languages/kit/diagnostics.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { SourceFile } from "../../languages/kit/sources.ts";
import { leaveSsa } from "../graph/ssa/leave-ssa.ts";
import { forRuntime, routeFor } from "../pipeline.ts";
import { PassCrash } from "./errors.ts";
import { firstStage, type LazyStage, nextStage } from "./lazy-stage.ts";
import { defaultOptions, type Options } from "./options.ts";
import type { Pass } from "./pass.ts";
import { type Definition, definitionsOf, runPasses } from "./run-passes.ts";
import type { Files, Library, Setting } from "./setting.ts";

/** What `build` needs of the runtime, by symbol. */
export interface Prebuilt {
  inlinable(name: string): Routine | undefined;
  linkable(name: string): Node | undefined;
}

/** The options that the runtime's code depends on, as a name for one build of it. */
export const variantOf = ({ target, heapDebug }: Options): string => (heapDebug ? `${target}+heap-debug` : target);

const optionsOfVariant = ({ target, heapDebug }: Options): Options => ({ ...defaultOptions, target, heapDebug });

/** The passes that the runtime takes to reach the language that a program's pass gives. It takes every optimiser. */
function routeThrough(pass: Pass | undefined, options: Options): readonly Pass[] {
  const route = routeFor(optionsOfVariant(options));
  return pass ? route.slice(0, route.indexOf(forRuntime(pass)) + 1) : [];
}

const keyOf = (pass: Pass | undefined, options: Options): string => `${variantOf(options)} ${pass?.name}`;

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

  /** The runtime in the language that a pass gives, on its way to what is linked. */
  after(pass: Pass | undefined, options: Options): Node {
    if (!pass) return SourceProgram("runtime.pas", 0);
    const key = keyOf(pass, options);
    const program =
      this.stages.get(key) ??
      this.run([forRuntime(pass)], this.after(routeThrough(pass, options).at(-2), options), options);
    this.stages.set(key, program);
    return program;
  }

  /** The same for an interpreter, which needs only the few routines that a run reaches. */
  onDemand(pass: Pass | undefined, options: Options): LazyStage {
    const key = keyOf(pass, options);
    const stage =
      this.lazyStages.get(key) ??
      (pass && "start" in pass
        ? nextStage(this.onDemand(routeThrough(pass, options).at(-2), options), pass, this.settingFor(options))
        : firstStage(this.after(pass, options)));
    this.lazyStages.set(key, stage);
    return stage;
  }

  /** Compiles a variant, always with every optimiser. */
  compile(options: Options): { inlinable: readonly Routine[]; linkable: readonly Definition[] } {
    const route = routeFor(optionsOfVariant(options));
    const split = route.indexOf(leaveSsa);
    const typed = route.findIndex((pass) => "start" in pass);
    const optimised = this.run(route.slice(typed, split), this.after(route[typed - 1], options), options);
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
