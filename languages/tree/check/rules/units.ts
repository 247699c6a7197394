/** The program starts its units in its main routine, and ends them in the one that the runtime calls at its end. */
import { builtin } from "../../../facts/builtin-types.ts";
import { programSymbols } from "../../../facts/runtime.ts";
import * as tree from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules } from "../checker.ts";
import { callRules } from "./calls.ts";

function expectIn(routine: string, checker: Checker): void {
  if (checker.scope.routine.name !== routine) checker.reject(`is outside ${routine}`);
}

export const unitRules = {
  InitializeUnits: (_, checker) => expectIn(programSymbols.main, checker),
  FinalizeUnits: (_, checker) => expectIn(programSymbols.finalize, checker),
  Unit({ initialization, finalization, span }, checker) {
    for (const procedure of [initialization, finalization])
      if (procedure) callRules.Call(tree.Call(tree.Direct(procedure, span), [], builtin.Void), checker);
  },
} satisfies SomeRules;
