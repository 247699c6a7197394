/**
 * x := 1; if c then x := x + 2; use x   =>   if c then x.1 := 1 + 2; x.2 := phi(1, x.1); use x.2
 *
 * Copies disappear on the way: whatever read the copy reads its source. A variable that is read before it is set is
 * zero. With one definition for each register, the optimisers that follow need no data-flow analysis to find it. The
 * algorithm is in `construction.ts`, because two of them need it again for the variables that they make.
 */
import { Cfg } from "../../../languages/generated/Cfg.ts";
import { Ssa } from "../../../languages/generated/Ssa.ts";
import { streamingPass } from "../../driver/pass.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { constructSsa } from "./construction.ts";

export const convertToSsa = streamingPass({
  name: "convert-to-ssa",
  summary: "Gives every assignment its own register, with phis where assignments meet.",
  from: Cfg,
  to: Ssa,
  start: (tables) => eachRoutine(tables, constructSsa),
});
