import { resultOf } from "../operands.ts";
import { nameOf, ofRoutinesAlone, operandsOf, targetsOf } from "./checking.ts";
import { type Accesses, findUnsetRegister } from "./unset-registers.ts";

/** What is left of single assignment once phis are copies. An unset register may hold the right value by luck. */
export const setBeforeUse = ofRoutinesAlone(
  "registers-set-before-use",
  "On every path, a register is set before it is read.",
  function* (routine) {
    const blocks = routine.blocks.map(({ body, end }, block): Accesses => {
      const [written, exposed] = [new Set(block === 0 ? routine.parameters : []), new Set<number>()];
      for (const node of [...body, end]) {
        for (const operand of operandsOf(node)) if (!written.has(operand)) exposed.add(operand);
        if ("to" in node) written.add(resultOf(node));
      }
      return { successors: targetsOf(end), written, exposed };
    });
    const unset = findUnsetRegister(blocks);
    if (unset !== undefined) yield { message: `${nameOf(routine, unset)} may be read before it is set`, node: routine };
  },
);
