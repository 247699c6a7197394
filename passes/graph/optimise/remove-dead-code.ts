/**
 * t := a * b; (t is never used)   =>   (nothing)
 *
 * Everything is presumed dead until an effect needs it, so a variable that only feeds itself round a loop goes too.
 * A load through a pointer stays, used or not: if the pointer is nil, the program must still end with error 216.
 * The passes before this one leave behind what they replace, and those after it weigh and move what is left.
 */

import { Pruned } from "../../../languages/generated/Pruned.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { streamingPass } from "../../driver/pass.ts";
import { withoutDeadCode } from "../kit/dead-code.ts";
import { inForwardOrder } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const removeDeadCode = streamingPass({
  name: "remove-dead-code",
  summary: "Drops unreachable blocks, and instructions whose results nothing needs.",
  from: ssa.Ssa,
  to: Pruned,
  start: (tables) => eachRoutine(tables, (routine: ssa.Routine) => withoutDeadCode(inForwardOrder(routine))),
});
