/** Faults in scaling Currency, in checking reals, and in bringing Extended to each target. */

import type * as graph from "../../languages/generated/AnyGraph.ts";
import { Binary, Divide } from "../../languages/generated/AnyTree.ts";
import type * as x86 from "../../languages/generated/AnyX86.ts";
import { passExtendedByAddress } from "../../passes/back/shared/pass-extended-by-address.ts";
import { softenExtended } from "../../passes/back/wasm/soften-extended.ts";
import { selectInstructions } from "../../passes/back/x86/select-instructions/index.ts";
import { insertRealChecks } from "../../passes/tree/desugar/insert-real-checks.ts";
import { scaleCurrency } from "../../passes/tree/desugar/scale-currency.ts";
import { type Mutant, mutantsFrom } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const realMutants: readonly Mutant[] = [
  mutant({
    name: "quotient-not-scaled",
    of: scaleCurrency,
    summary: "The quotient of two amounts of Currency is not multiplied by 10000.",
    input: {
      CurrencyBinary: ({ operator, left, right, type }) => operator === "div" && Divide(operator, left, right, type),
    },
  }),
  mutant({
    name: "real-error-goes-on",
    of: insertRealChecks,
    summary: "Real arithmetic is not checked, so an error gives an infinity or a NaN.",
    input: {
      Overflowing: ({ operator, left, right, type }, { tables }) =>
        tables.types[type].kind === "RealType" && Binary(operator, left, right, type),
      Divide: ({ operator, left, right, type }, { tables }) =>
        tables.types[type].kind === "RealType" && Binary(operator, left, right, type),
    },
  }),
  mutantsFrom<graph.Node>()({
    name: "extended-argument-not-stored",
    of: passExtendedByAddress,
    summary: "A call is given the address of an Extended argument's slot, but the value is not put there.",
    output: { Store: (store, { cameFrom }) => store.cell === "f80" && cameFrom(store, "Call") && [] },
  }),
  mutantsFrom<graph.Node, x86.Node>("x86_64-linux")({
    name: "x87-trunc-rounds",
    of: selectInstructions,
    summary: "Trunc of an Extended uses fistp, which rounds.",
    output: { X87Store: (store) => ({ ...store, truncates: false }) },
  }),
  mutantsFrom<graph.Node>("wasm32-wasi")({
    name: "extended-loses-sign",
    of: softenExtended,
    summary: "Negating an Extended clears its sign instead of flipping it.",
    input: { Unary: (unary) => unary.type === "f80" && unary.operator === "neg" && { ...unary, operator: "fabs" } },
  }),
];
