import { resultOf } from "../../../languages/graph/operands.ts";
import { closure, nameOf, ofRoutines, operandsOf, sourcesOf } from "./checking.ts";

/** What is left of single assignment once phis are copies. An unset register may hold the right value by luck. */
export const setBeforeUse = ofRoutines(
  "registers-set-before-use",
  "On every path, a register is set before it is read.",
  () =>
    function* (routine) {
      const sources = sourcesOf(routine);
      const setIn = routine.blocks.map(() => new Set<number>());
      /** By register, the blocks that need it to be set when they start. */
      const neededBy = new Map<number, Set<number>>();
      for (const parameter of routine.parameters) setIn[0].add(parameter);
      for (const [block, { body, end }] of routine.blocks.entries()) {
        const read = (register: number): void => {
          if (!setIn[block].has(register)) neededBy.set(register, (neededBy.get(register) ?? new Set()).add(block));
        };
        for (const instruction of body) {
          operandsOf(instruction).forEach(read);
          setIn[block].add(resultOf(instruction));
        }
        operandsOf(end).forEach(read);
      }
      for (const [register, blocks] of neededBy) {
        const live = closure(blocks, (block) => [...sources[block]].filter((source) => !setIn[source].has(register)));
        if (live.has(0)) yield { message: `${nameOf(routine, register)} may be read before it is set`, node: routine };
      }
    },
);
