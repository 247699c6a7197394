/** Planted faults, which show that the checks bite. The verifier is never told which one is active. */

import { targets } from "../../languages/facts/target.ts";
import type { PlanChange } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { defaultOptions } from "../../passes/driver/options.ts";
import { routeFor } from "../../passes/pipeline.ts";
import { bitMutants } from "./bits.ts";
import { callMutants } from "./calls.ts";
import { controlMutants } from "./control.ts";
import { expressionMutants } from "./expressions.ts";
import { genericMutants } from "./generics.ts";
import { graphMutants, leavingSsaMutants } from "./graph.ts";
import { illTypedMutants } from "./ill-typed.ts";
import { jumpMutants } from "./jumps.ts";
import { lifetimeMutants } from "./lifetimes.ts";
import { loopMutants } from "./loops.ts";
import { memoryMutants } from "./memory.ts";
import type { Mutant } from "./mutant.ts";
import { objectMutants } from "./objects.ts";
import { optimiserMutants } from "./optimisers.ts";
import { rareMutants } from "./rare/index.ts";
import { realMutants } from "./reals.ts";
import { reflectionMutants } from "./reflection.ts";
import { stringMutants } from "./strings.ts";
import { threadMutants } from "./threads.ts";
import { variantMutants } from "./variants.ts";
import { wasmMutants } from "./wasm.ts";
import { x86Mutants } from "./x86.ts";

export type { Mutant };

const passOrder = targets.flatMap((target) => routeFor({ ...defaultOptions, target }).map(({ name }) => name));

/** In the order of their passes. */
export const mutants: readonly Mutant[] = [
  objectMutants,
  reflectionMutants,
  lifetimeMutants,
  controlMutants,
  jumpMutants,
  expressionMutants,
  realMutants,
  genericMutants,
  bitMutants,
  variantMutants,
  threadMutants,
  stringMutants,
  memoryMutants,
  graphMutants,
  optimiserMutants,
  loopMutants,
  callMutants,
  leavingSsaMutants,
  x86Mutants,
  wasmMutants,
  illTypedMutants,
  rareMutants,
]
  .flat()
  .sort((one, other) => passOrder.indexOf(one.pass) - passOrder.indexOf(other.pass));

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
