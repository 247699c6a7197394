/** Which passes changed a program, and which forms of their languages came up. */
import { grammars } from "../../languages/grammars.ts";
import { formsOf } from "../../languages/kit/define.ts";
import { formsIn } from "../../languages/kit/forms-in.ts";
import type { Node } from "../../languages/kit/node.ts";
import type { Compilation, Plan } from "../../passes/driver/compilation.ts";

/** What one program showed of one step of the route. */
export interface StepCoverage {
  readonly step: number;
  readonly changed: boolean;
  readonly forms: readonly string[];
}

export interface PassCoverage {
  readonly pass: string;
  readonly language: string;
  /** How many programs the pass changed. */
  readonly changed: number;
  /** For each form of the language, how many programs had it after the pass. */
  readonly forms: Readonly<Record<string, number>>;
}

/** Passes share what they leave alone, so this seldom looks far. */
function isSame(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!(left instanceof Object && right instanceof Object)) return false;
  const fields = Object.entries(left);
  return (
    fields.length === Object.keys(right).length &&
    fields.every(([name, value]) => isSame(value, Reflect.get(right, name)))
  );
}

export function coverageOf(before: Node, { program, language, done }: Compilation): StepCoverage {
  return { step: done - 1, changed: !isSame(before, program), forms: [...formsIn(program, language.traversal)] };
}

export class Coverage {
  private readonly counts: { pass: string; language: string; changed: number; forms: Record<string, number> }[];
  /** The optional steps that no program has taken. */
  private readonly untaken: Set<number>;

  constructor({ steps }: Plan) {
    this.untaken = new Set(steps.flatMap(({ pass }, step) => (pass.optional ? step : [])));
    let language = "";
    this.counts = steps.map(({ pass, builtIn }) => {
      language = builtIn?.to.name ?? language;
      const kinds = formsOf(pass.to.ownGrammar ?? grammars.get(language) ?? { sorts: {} }).keys();
      return {
        pass: pass.name,
        language: pass.to.ownGrammar?.name ?? language,
        changed: 0,
        forms: Object.fromEntries([...kinds].map((kind) => [kind, 0])),
      };
    });
  }

  add(coverage: readonly StepCoverage[]): void {
    for (const { step, changed, forms } of coverage) {
      this.untaken.delete(step);
      if (changed) this.counts[step].changed++;
      for (const form of forms) this.counts[step].forms[form]++;
    }
  }

  /** One for each step of the route. */
  get passes(): readonly PassCoverage[] {
    return this.counts;
  }

  get passesTaken(): readonly PassCoverage[] {
    return this.counts.filter((_, step) => !this.untaken.has(step));
  }
}

/** The forms that no program had in any language. */
export function formsNeverSeen(passes: readonly PassCoverage[]): string[] {
  const entries = passes.flatMap(({ forms }) => Object.entries(forms));
  const seen = new Set(entries.filter(([, count]) => count > 0).map(([form]) => form));
  return [...new Set(entries.map(([form]) => form))].filter((form) => !seen.has(form));
}
