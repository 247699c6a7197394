/** The compiler's account of its own passes and languages. */
import { grammars } from "../../languages/grammars.ts";
import type { Grammar } from "../../languages/kit/define.ts";
import type { Step } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { invariantsOf, runTimeInvariantsOf } from "../../properties/invariants/index.ts";

export interface PassDescription {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly summary: string;
  /** True if only programs with a form that it removes take the pass. */
  readonly optional: boolean;
  readonly invariants: readonly string[];
}

/** Made for `map`: on a route, a pass is given the language before it, which may refine the one that it asks for. */
export function describePass(step: Step, index: number = 0, route: readonly Step[] = []): PassDescription {
  const { name, to, summary, optional = false } = step.pass;
  const from = route[index - 1]?.pass.to ?? step.pass.from;
  const invariants = [...invariantsOf(step).map((invariant) => invariant.name), ...runTimeInvariantsOf(step)];
  return { name, from: from.name, to: to.name, summary, optional, invariants };
}

/** A language by its name, in any letter case: a built-in one, or one of `own`. */
export function grammarNamed(name: string, own: readonly Grammar[] = []): Grammar {
  const all = [...grammars.values(), ...own];
  const found = all.find((grammar) => grammar.name.toLowerCase() === name.toLowerCase());
  if (!found)
    throw new WrongCall(`there is no language named ${name}; there are ${all.map((each) => each.name).join(", ")}`);
  return found;
}
