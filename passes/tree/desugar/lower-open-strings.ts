/**
 * OpenString(s) := t  =>  ShortAssign(s as ShortString, High(s), t)
 * OpenString(s)       =>  s as ShortString
 *
 * Only storing in an open string needs its capacity. This comes after `lower-for` and `expand-io`, which turn the other
 * ways to store into assignments, and before `lower-open-arrays`, which finds High.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { ByRef, ByValue, OpenHigh, OpenStringFree, View } from "../../../languages/generated/OpenStringFree.ts";
import { convert, evaluateRuntime } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { placeOf } from "../kit/sharing.ts";

export const lowerOpenStrings = rewritingPass({
  name: "lower-open-strings",
  summary: "Cuts what is assigned to an open string to the capacity of its argument.",
  to: OpenStringFree,
  optional: true,
  rules: ({ rewrite }) => ({
    Assign: {
      topDown({ value, target }, descend) {
        if (target.kind !== "OpenString") return descend();
        const capacity = convert(OpenHigh(rewrite(target.array), builtin.Int64), builtin.LongInt);
        return evaluateRuntime(
          "ShortAssign",
          ByRef(rewrite(target)),
          ByValue(capacity),
          ByRef(placeOf(rewrite(value))),
        );
      },
    },
    OpenString: ({ array, type }) => View(array, type),
  }),
});
