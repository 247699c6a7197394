import { operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/**
 * A jump leaves routines as an exception does, through their clean-ups, but no handler takes it. `System.LongJmp`
 * starts one for the `SetJump` that filled its buffer.
 */
export const jumps: Sorts<Runs> = {
  Stmt: {
    Landing: operation(
      ["call"],
      "While the body runs, jumps may land at its labels and its `SetJump`s. They name it by the marker's address.",
      { marker: "Place", labels: "label*", body: "Stmt" },
    ),
    OuterGoto: operation(["fault", "jump"], "Jumps to the nth label of the `Landing` that has this marker.", {
      marker: "Place",
      site: "int",
    }),
  },
  Expr: {
    SetJump: operation(
      ["write"],
      "Notes this point of the innermost `Landing` in the buffer, and gives 0. A jump to it gives the jump's value.",
      { buffer: "Place", type: "type" },
    ),
  },
};
