/** Two versions of a program, and what the prover and the sandbox need to know of them about one routine. */
import { programSymbols } from "../../languages/facts/runtime.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import { grammars } from "../../languages/grammars.ts";
import { formsOf } from "../../languages/kit/define.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { type Definition, definitionsOf } from "../../passes/driver/run-passes.ts";
import { summariseInlineBodies } from "../../passes/graph/optimise/summarise-inline-bodies.ts";
import { sameCode } from "../invariants/same-code.ts";
import type { Context } from "./claim.ts";
import { type Lifting, liftRoutine } from "./lift/index.ts";
import { engineFor, signatureOf } from "./replay/engines.ts";
import type { Suspicion } from "./replay/index.ts";

export const isData = (definition: Node | undefined): definition is graph.Data => definition?.kind === "Data";

/** Such a symbol is made from the data's content. */
const isLiteral = (symbol: string): boolean => /^(string|bytes|exact)\$/.test(symbol);

export const haveSameSignature = (a: graph.Routine, b: graph.Routine): boolean =>
  sameCode(signatureOf(a), signatureOf(b));

class Version {
  readonly stage: Compilation;
  readonly language: string;
  readonly isGraph: boolean;
  readonly definitions: ReadonlyMap<string, Definition>;

  constructor(stage: Compilation) {
    this.stage = stage;
    this.language = stage.builtInLanguage.name;
    this.isGraph = stage.builtInLanguage.family === "Graph";
    this.definitions = new Map(definitionsOf(stage.program).map((definition) => [definition.name ?? "", definition]));
  }

  lift(routine: Node): Lifting {
    return liftRoutine(routine, this.stage.program, this.language);
  }

  graphNamed(symbol: string): graph.Routine | undefined {
    const definition = this.definitions.get(symbol);
    const lifting = definition && !isData(definition) ? this.lift(definition) : undefined;
    return lifting?.kind === "lifted" ? lifting.routine : undefined;
  }

  dataNamed(symbol: string): graph.Data | undefined {
    return [this.definitions.get(symbol)].find(isData);
  }
}

/** Both stages must be well typed, and liftable. */
export class Versions {
  readonly before: Version;
  readonly after: Version;
  readonly context: Context;

  constructor(first: Compilation, second: Compilation) {
    const [before, after] = [new Version(first), new Version(second)];
    const { options, library } = first.plan.setting;
    const isSsa = formsOf(grammars.get(before.language) ?? { sorts: {} }).has("Phi");
    this.before = before;
    this.after = after;
    this.context = {
      target: options.target,
      hasThreads: before.definitions.has(programSymbols.startsThreads),
      sizeOf: (symbol) => (before.dataNamed(symbol) ?? after.dataNamed(symbol))?.size,
      bodyOf(symbol) {
        if (!before.isGraph || !after.isGraph) return undefined;
        const own = before.graphNamed(symbol);
        if (own) return { before: own, after: after.graphNamed(symbol) ?? own };
        const runtimes = isSsa ? library.summary(summariseInlineBodies, symbol) : undefined;
        return runtimes && { before: runtimes };
      },
    };
  }

  /** Every routine of either version, and the static data that is not as it was. */
  get symbols(): string[] {
    const { before, after } = this;
    const { library } = before.stage.plan.setting;
    return [...new Set([...before.definitions.keys(), ...after.definitions.keys()])].filter((symbol) => {
      const data = after.dataNamed(symbol);
      // New data matters only through the routines that name it, unless it takes the place of the runtime's.
      return !data || !sameCode(data, before.definitions.get(symbol) ?? library.linkable(symbol) ?? data);
    });
  }

  /** `lifted` is `old` as a graph. */
  suspicionOf(lifted: graph.Routine, old: Node, now: Node): Suspicion {
    const { before, after, context } = this;
    return {
      pair: {
        before: lifted,
        after: engineFor(now, after.language),
        context,
        newBodyOf(symbol) {
          const [was, is] =
            before.isGraph && after.isGraph ? [before, after].map((each) => each.graphNamed(symbol)) : [];
          return is && !(was && haveSameSignature(was, is)) ? is : undefined;
        },
        fixedData(symbol) {
          const known = before.dataNamed(symbol);
          // A back end's constants are data too, which a lifted routine no longer names.
          const isAdded = !known || (!before.isGraph && symbol.startsWith("real."));
          const data = known ?? after.dataNamed(symbol);
          return data && (isAdded || isLiteral(symbol)) ? { data, isAdded } : undefined;
        },
      },
      text: now,
      sources: { before: before.stage.plan.setting.sources, after: after.stage.plan.setting.sources },
      unlifted: before.isGraph ? undefined : engineFor(old, before.language),
    };
  }
}
