import { form, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** How a program starts and ends its units. Both statements have the same list, in which a unit follows those it uses. */
export const units: Sorts<Runs> = {
  Stmt: {
    InitializeUnits: operation(["call"], "Runs each unit's initialization, in order.", { units: "Unit*" }),
    FinalizeUnits: operation(
      ["call"],
      "Runs the finalization of each unit whose initialization has returned, last first, and never twice.",
      { units: "Unit*" },
    ),
  },
  Unit: {
    Unit: form("A unit, with those of its two procedures that it has.", {
      name: "string",
      initialization: "symbol?",
      finalization: "symbol?",
    }),
  },
};
