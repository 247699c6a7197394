/**
 * function Odd(x): Boolean; inline  =>  the summary of Odd is its body
 *
 * It comes after the optimisers, so a caller in another unit copies a body that is already as small as it gets.
 */
import { type Routine, Ssa } from "../../../languages/generated/Ssa.ts";
import type { Summariser } from "../../driver/units/summariser.ts";

export const summariseInlineBodies: Summariser<Routine, Ssa> = {
  name: "summarise-inline-bodies",
  before: "leave-ssa",
  from: Ssa,
  summarise: ({ definitions }) =>
    new Map(
      definitions.flatMap((definition) =>
        definition.kind === "Routine" && definition.inlining === "requested" ? [[definition.name, definition]] : [],
      ),
    ),
};
