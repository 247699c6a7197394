/** Faults in reaching the parts of bitpacked records and arrays. */
import { lowerBitFields } from "../../passes/tree/desugar/lower-bit-fields.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const bitMutants: readonly Mutant[] = [
  mutant({
    name: "bit-field-loses-sign",
    of: lowerBitFields,
    summary: "A signed part of something bitpacked is extended with zeros.",
    input: { LoadBits: (load) => load.bits.signed && { ...load, bits: { ...load.bits, signed: false } } },
  }),
];
