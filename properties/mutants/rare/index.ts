/** Faults in the passes that `prove` covers, which only rare values show. Each keeps its language's invariants. */
import type { Mutant } from "../mutant.ts";
import { integerMutants } from "./integers.ts";
import { loopMutants } from "./loops.ts";
import { rareMemoryMutants } from "./memory.ts";
import { rareRealMutants } from "./reals.ts";

export const rareMutants: readonly Mutant[] = [integerMutants, rareRealMutants, rareMemoryMutants, loopMutants].flat();
