import type { Feature } from "../feature.ts";
import { arrays } from "./arrays.ts";
import { basics, logic } from "./basics.ts";
import { bitFields } from "./bit-fields.ts";
import { calls, nestedRoutines, shortCircuits, valueParameters } from "./calls.ts";
import { cases } from "./cases.ts";
import { checks } from "./checks.ts";
import { classes } from "./classes.ts";
import { codePages } from "./code-pages.ts";
import { constants } from "./constants.ts";
import { constructors, failures } from "./constructors.ts";
import { currency } from "./currency.ts";
import { delegation } from "./delegation.ts";
import { dynamicArrays } from "./dynamic-arrays.ts";
import { enumerators } from "./enumerators.ts";
import { exceptions } from "./exceptions.ts";
import { formatting } from "./formatting.ts";
import { generics } from "./generics.ts";
import { gotos } from "./gotos.ts";
import { helpers } from "./helpers.ts";
import { input } from "./input.ts";
import { arithmetics, integers } from "./integers.ts";
import { jumps } from "./jumps.ts";
import { arrayLoops, loopFaults, overlaps } from "./kernels.ts";
import { layouts } from "./layouts.ts";
import { library } from "./library.ts";
import { loops } from "./loops.ts";
import { managedRecords } from "./managed-records.ts";
import { managedStrings, wideStrings } from "./managed-strings.ts";
import { messages } from "./messages.ts";
import { objects } from "./objects.ts";
import { openArrays } from "./open-arrays.ts";
import { openStrings } from "./open-strings.ts";
import { operators } from "./operators.ts";
import { order } from "./order.ts";
import { ordinals } from "./ordinals.ts";
import { pointers } from "./pointers.ts";
import { pressure } from "./pressure.ts";
import { procedural } from "./procedural.ts";
import { properties } from "./properties.ts";
import { reals } from "./reals.ts";
import { records } from "./records.ts";
import { redundancy } from "./redundancy.ts";
import { references } from "./references.ts";
import { sets } from "./sets.ts";
import { shortStrings } from "./short-strings.ts";
import { tailCalls } from "./tail-calls.ts";
import { threadvars } from "./threads.ts";
import { typeInformation } from "./type-information.ts";
import { variants } from "./variants.ts";

/** What every program has. The integers come first: see `Draft.anyType`. */
export const essentials: readonly Feature[] = [integers, basics, valueParameters];

export const features = {
  ...{ arithmetics, logic, ordinals, reals, sets, records, arrays, pointers, constants },
  ...{ shortStrings, managedStrings, wideStrings, codePages, dynamicArrays, openArrays, openStrings },
  ...{ loops, cases, gotos, jumps, shortCircuits, checks, formatting },
  ...{ calls, nestedRoutines, references, procedural, threadvars },
  ...{ classes, exceptions, properties, operators, enumerators, constructors, objects },
  ...{ input, layouts, order, library },
  ...{ currency, bitFields, variants, helpers },
  ...{ generics },
  ...{ managedRecords, delegation, failures },
  ...{ messages, typeInformation },
  ...{ redundancy, pressure, tailCalls },
  ...{ arrayLoops, overlaps, loopFaults },
};

/** Those that most passes depend on have a second chance of being chosen. */
export const optional: readonly Feature[] = [
  ...Object.values(features),
  loops,
  loops,
  arrayLoops,
  managedStrings,
  references,
];
