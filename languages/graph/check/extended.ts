/** Where an f80 may still be, on the way to each target. */
import type { RegisterId } from "../../kit/ids.ts";
import { ofRoutines, operandsOf } from "./checking.ts";

export const noExtendedCrossesCall = ofRoutines(
  "no-extended-crosses-a-call",
  "No parameter, argument or result is an f80.",
  () =>
    function* (routine) {
      const isExtended = (register: RegisterId | null): boolean =>
        register !== null && routine.registerTypes[register] === "f80";
      if (routine.result === "f80" || routine.parameters.some(isExtended))
        yield { message: "an f80 is a parameter or the result", node: routine };
      for (const node of routine.blocks.flatMap(({ body }) => body)) {
        if ((node.kind === "Call" || node.kind === "CallIndirect") && [node.to, ...operandsOf(node)].some(isExtended))
          yield { message: "a call takes or gives an f80", node };
      }
    },
);

export const noExtended = ofRoutines(
  "no-extended",
  "No register is an f80.",
  () =>
    function* (routine) {
      if (routine.registerTypes.includes("f80")) yield { message: "a register is an f80", node: routine };
    },
);
