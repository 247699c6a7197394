/** The whole compiler, in order. tsc checks that each pass takes the language that the one before it gives. */

import type { NarrowCalls } from "../languages/generated/NarrowCalls.ts";
import { Source } from "../languages/generated/Source.ts";
import { Ssa } from "../languages/generated/Ssa.ts";
import { Typed } from "../languages/generated/Typed.ts";
import { backEnds } from "./back/back-ends.ts";
import { passExtendedByAddress } from "./back/shared/pass-extended-by-address.ts";
import { WrongCall } from "./driver/errors.ts";
import type { FrontEnd, Options } from "./driver/options.ts";
import type { Pass } from "./driver/pass.ts";
import { Route } from "./driver/route.ts";
import type { Summariser } from "./driver/units/summariser.ts";
import { readModula } from "./front/modula/route.ts";
import { decodeLiterals } from "./front/pascal/decode-literals.ts";
import { elaborate } from "./front/pascal/elaborate.ts";
import { lex } from "./front/pascal/lex.ts";
import { parse } from "./front/pascal/parse.ts";
import { summariseInterface } from "./front/pascal/summarise-interface.ts";
import { buildCfg } from "./graph/build/build-cfg.ts";
import { type AnySsa, levels, type Optimiser, optimisers } from "./graph/optimise/levels.ts";
import { summariseInlineBodies } from "./graph/optimise/summarise-inline-bodies.ts";
import { convertToSsa } from "./graph/ssa/convert-to-ssa.ts";
import { leaveSsa } from "./graph/ssa/leave-ssa.ts";
import { emptyOutArguments } from "./tree/desugar/empty-out-arguments.ts";
import { expandIo } from "./tree/desugar/expand-io.ts";
import { expandLifecycles } from "./tree/desugar/expand-lifecycles.ts";
import { findAppends } from "./tree/desugar/find-appends.ts";
import { insertChecks } from "./tree/desugar/insert-checks.ts";
import { insertRealChecks } from "./tree/desugar/insert-real-checks.ts";
import { lowerBitFields } from "./tree/desugar/lower-bit-fields.ts";
import { lowerCase } from "./tree/desugar/lower-case.ts";
import { lowerClasses } from "./tree/desugar/lower-classes.ts";
import { lowerFor } from "./tree/desugar/lower-for.ts";
import { lowerHandlers } from "./tree/desugar/lower-handlers.ts";
import { lowerLoops } from "./tree/desugar/lower-loops.ts";
import { lowerOpenArrays } from "./tree/desugar/lower-open-arrays.ts";
import { lowerOpenStrings } from "./tree/desugar/lower-open-strings.ts";
import { lowerSets } from "./tree/desugar/lower-sets.ts";
import { lowerShortCircuit } from "./tree/desugar/lower-short-circuit.ts";
import { lowerShortStrings } from "./tree/desugar/lower-short-strings.ts";
import { lowerVariants } from "./tree/desugar/lower-variants.ts";
import { maskRemainders } from "./tree/desugar/mask-remainders.ts";
import { nameTemporaries } from "./tree/desugar/name-temporaries.ts";
import { narrowArithmetic } from "./tree/desugar/narrow-arithmetic.ts";
import { removeWith } from "./tree/desugar/remove-with.ts";
import { scaleCurrency } from "./tree/desugar/scale-currency.ts";
import { insertNilChecks } from "./tree/exceptions/insert-nil-checks.ts";
import { lowerExceptions } from "./tree/exceptions/lower-exceptions.ts";
import { lowerJumps } from "./tree/exceptions/lower-jumps.ts";
import { summariseRaising } from "./tree/exceptions/summarise-raising.ts";
import { insertRefcounts } from "./tree/managed/insert-refcounts.ts";
import { lowerManagedOperations } from "./tree/managed/lower-managed-operations.ts";
import { allocateFrames } from "./tree/memory/allocate-frames.ts";
import { layOutData } from "./tree/memory/lay-out-data.ts";
import { liftNestedRoutines } from "./tree/memory/lift-nested-routines.ts";
import { lowerAggregates } from "./tree/memory/lower-aggregates.ts";
import { passByAddress } from "./tree/memory/pass-by-address.ts";
import { poolLiterals } from "./tree/memory/pool-literals.ts";
import { expandConstructors } from "./tree/objects/expand-constructors.ts";
import { expandDelegations } from "./tree/objects/expand-delegations.ts";
import { expandEnumerators } from "./tree/objects/expand-enumerators.ts";
import { expandFail } from "./tree/objects/expand-fail.ts";
import { expandHelpers } from "./tree/objects/expand-helpers.ts";
import { expandManagement } from "./tree/objects/expand-management.ts";
import { expandObjects } from "./tree/objects/expand-objects.ts";
import { expandOperators } from "./tree/objects/expand-operators.ts";
import { expandProperties } from "./tree/objects/expand-properties.ts";
import { expandUnits } from "./tree/objects/expand-units.ts";
import { passResultVariables } from "./tree/objects/pass-result-variables.ts";
import { spliceSpecialisations } from "./tree/objects/splice-specialisations.ts";
import { layOutDescriptions } from "./tree/reflection/lay-out-descriptions.ts";
import { layOutSideTables } from "./tree/reflection/lay-out-side-tables.ts";
import { applyEncodingDivisor } from "./tree/strings/apply-encoding-divisor.ts";
import { countLengthsInBytes } from "./tree/strings/count-lengths-in-bytes.ts";
import { lowerCodePages } from "./tree/strings/lower-code-pages.ts";
import { stampEncodings } from "./tree/strings/stamp-encodings.ts";
import { assignTlsOffsets } from "./tree/threads/assign-tls-offsets.ts";
import { rewriteThreadvars } from "./tree/threads/rewrite-threadvars.ts";

const readPascal = Route.from(Source).add(lex).add(parse).add(decodeLiterals).add(elaborate);

const readers: Readonly<Record<FrontEnd, Route<Source, Typed>>> = { pascal: readPascal, "modula-2": readModula };

/** The pass that the runtime takes where a program takes this one: the runtime is Pascal, whatever the program is. */
export function forRuntime(pass: Pass): Pass {
  const isReading = Object.values(readers).some(({ passes }) => passes.includes(pass));
  return (isReading && readPascal.passes.find(({ name }) => name === pass.name)) || pass;
}

const desugar = Route.from(Typed)
  .add(spliceSpecialisations)
  .add(expandUnits)
  .add(expandHelpers)
  .add(expandEnumerators)
  .add(expandOperators)
  .add(expandProperties)
  .add(expandObjects)
  .add(expandConstructors)
  .add(lowerVariants)
  .add(expandFail)
  .add(expandDelegations)
  .add(passResultVariables)
  .add(expandManagement)
  .add(scaleCurrency)
  .add(lowerBitFields)
  .add(removeWith)
  .add(lowerHandlers)
  .add(lowerJumps)
  .add(expandLifecycles)
  .add(layOutSideTables)
  .add(layOutDescriptions)
  .add(lowerClasses)
  .add(lowerFor)
  .add(lowerLoops)
  .add(lowerCase)
  .add(expandIo)
  .add(lowerCodePages)
  .add(lowerOpenStrings)
  .add(findAppends)
  .add(insertRealChecks)
  .add(insertChecks)
  .add(maskRemainders)
  .add(narrowArithmetic)
  .add(lowerOpenArrays)
  .add(lowerSets)
  .add(lowerShortStrings)
  .add(lowerShortCircuit)
  .add(emptyOutArguments)
  .add(nameTemporaries);

const threads = Route.from(desugar.last).add(assignTlsOffsets).add(rewriteThreadvars);

const strings = Route.from(threads.last)
  .add(stampEncodings)
  .add(countLengthsInBytes)
  .add(applyEncodingDivisor)
  .add(lowerManagedOperations)
  .add(insertNilChecks)
  .add(insertRefcounts);

const memory = Route.from(strings.last)
  .add(lowerExceptions)
  .add(liftNestedRoutines)
  .add(passByAddress)
  .add(lowerAggregates)
  .add(poolLiterals)
  .add(layOutData)
  .add(allocateFrames);

const graph = Route.from(memory.last).add(buildCfg).add(convertToSsa);

export const noSuchOptimiser = (name: string): WrongCall =>
  new WrongCall(`there is no optimiser named ${name}; there are ${optimisers.map(({ name }) => name).join(", ")}`);

const optimiserNamed = (name: string): Optimiser =>
  optimisers.find((optimiser) => optimiser.name === name) ?? {
    ...{ name, summary: "A plug-in.", from: Ssa, to: Ssa, awaitsPlugin: true },
    start() {
      throw noSuchOptimiser(name);
    },
  };

/** Any optimiser takes any SSA program, so they can be skipped, repeated and reordered. */
function optimise({ level, optimise: names }: Options): Route<Ssa, NarrowCalls> {
  const chosen = names?.map(optimiserNamed) ?? levels[level];
  return chosen
    .reduce<Route<Ssa, AnySsa>>((route, pass) => route.add(pass), Route.from(Ssa))
    .add(leaveSsa)
    .add(passExtendedByAddress);
}

export const routeFor = (options: Options): readonly Pass[] =>
  readers[options.frontEnd]
    .join(desugar)
    .join(threads)
    .join(strings)
    .join(memory)
    .join(graph)
    .join(optimise(options))
    .join(backEnds[options.target](options)).passes;

/** A unit that is built ahead takes these too. They write what its users need to know of it. */
export const summarisers: readonly Summariser<unknown>[] = [
  summariseInterface,
  summariseRaising,
  summariseInlineBodies,
];

/** The same passes in groups, for people. */
export function stagesFor(options: Options): Record<string, readonly Pass[]> {
  const stages = {
    read: readers[options.frontEnd],
    desugar,
    threads,
    strings,
    memory,
    graph,
    optimise: optimise(options),
    [options.target]: backEnds[options.target](options),
  };
  return Object.fromEntries(Object.entries(stages).map(([name, { passes }]) => [name, passes]));
}
