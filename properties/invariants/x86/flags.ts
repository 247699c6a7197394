import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { firstViolation, inEachBlock, violation } from "../../../languages/x86/check/routines.ts";

/** Any other form, a new one too, is taken to change them. */
const keepsFlags = ({ kind }: x86.Instruction | x86.Ending): boolean =>
  kind === "Move" || kind === "Lea" || kind === "Convert" || kind === "SetIf" || kind === "MoveIf";

export const flagsAreFresh = {
  name: "flags-are-fresh",
  summary: "Each condition follows a comparison in its block, with nothing between that changes the flags.",
  check: inEachBlock(({ body, end }, routine) => {
    let isFresh = false;
    return firstViolation([...body, end], (node) => {
      if ("condition" in node && !isFresh)
        return violation(routine, "tests flags that no comparison has just set", node);
      isFresh = node.kind === "Compare" || node.kind === "X87Compare" || (isFresh && keepsFlags(node));
      return undefined;
    });
  }),
};
