/** Faults in the operations on Variants. */
import { lowerVariants } from "../../passes/tree/desugar/lower-variants.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const variantMutants: readonly Mutant[] = [
  mutant({
    name: "variant-operands-swapped",
    of: lowerVariants,
    summary: "A comparison of Variants is given its right operand first.",
    input: { VariantCompare: (node) => ({ ...node, left: node.right, right: node.left }) },
  }),
];
