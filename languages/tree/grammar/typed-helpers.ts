import { operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** A helper for a class or an interface needs no form: its method is a routine that is passed the reference. */
export const helpers: Sorts<Runs> = {
  Expr: {
    CallHelper: operation(
      ["call"],
      "Calls a helper's method, whose Self is the receiver: the variable itself if that is `ByRef`, or else a copy of the value. If it `constructs`, it gives what Self then holds.",
      { receiver: "Argument", name: "symbol", args: "Argument*", constructs: "boolean", type: "type" },
    ),
  },
};
