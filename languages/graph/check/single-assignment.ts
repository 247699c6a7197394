import type { BlockId, RegisterId } from "../../kit/ids.ts";
import { resultOf } from "../operands.ts";
import { none } from "../tables.ts";
import { nameOf, ofRoutines, operandsOf } from "./checking.ts";
import { dominanceIn } from "./dominance.ts";

export const singleAssignment = ofRoutines(
  "single-assignment",
  "Each register is set once, at a point that dominates all its uses.",
  () =>
    function* (routine) {
      const dominates = dominanceIn(routine);
      const setAt = new Map(routine.parameters.map((parameter) => [parameter, { block: 0, index: -1 }]));
      for (const [block, { body }] of routine.blocks.entries()) {
        for (const [index, node] of body.entries()) {
          const to = resultOf(node);
          if (setAt.has(to)) yield { message: `${nameOf(routine, to)} is set twice`, node };
          if (to !== none) setAt.set(to, { block, index });
        }
      }
      const isSetBy = (register: RegisterId, block: BlockId, index: number): boolean => {
        const set = setAt.get(register);
        return set !== undefined && (set.block === block ? set.index < index : dominates(set.block, block));
      };
      for (const [block, { body, end }] of routine.blocks.entries()) {
        for (const [index, node] of [...body, end].entries()) {
          // A phi reads each value at the end of the block that it comes from.
          const unset = operandsOf(node).find((operand, nth) =>
            node.kind === "Phi" ? !isSetBy(operand, node.sources[nth], Infinity) : !isSetBy(operand, block, index),
          );
          if (unset !== undefined)
            yield { message: `${nameOf(routine, unset)} may be read in block ${block} before it is set`, node };
        }
      }
    },
);
