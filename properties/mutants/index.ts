/** Planted faults, which show that the checks bite. The verifier is never told which one is active. */
import type { PlanChange } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/framework/errors.ts";
import type { Mutant } from "./mutant.ts";
import { stringMutants } from "./strings.ts";

export type { Mutant };

/** In the order of their passes. */
export const mutants: readonly Mutant[] = [...stringMutants];

export function mutantNamed(name: string): Mutant {
  const found = mutants.find((mutant) => mutant.name === name);
  if (!found) throw new WrongCall(`there is no mutant named ${name}; \`nanopas mutants\` lists them`);
  return found;
}

/** Plants a fault. A route without the mutant's pass is a wrong call, for the fault would be missed in silence. */
export function withMutant(name: string): PlanChange {
  const { pass, target, plant } = mutantNamed(name);
  return (plan) => {
    if (plan.steps.some(({ builtIn }) => builtIn?.name === pass)) return plant(plan);
    const remedy = target ? `--target ${target}` : "-O2";
    throw new WrongCall(`the mutant ${name} is a fault of ${pass}, which is not on this route; try ${remedy}`);
  };
}
