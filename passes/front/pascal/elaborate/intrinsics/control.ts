/** Exit, Break, Continue, SetJmp and Assert, and the name of the routine at hand. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { positionOf } from "../../../../../languages/kit/sources.ts";
import { currentRoutine } from "../../../../../languages/pascal/current-routine.ts";
import { integer, literal } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Char, WideChar } from "../../../shared/types/standard.ts";
import { performSystem } from "../conversions/calls.ts";
import { convert } from "../conversions/convert.ts";
import { systemType } from "../names/lookup.ts";
import { assign } from "../operations/assign.ts";
import { setJump } from "../operations/jumps.ts";
import { asCondition } from "../operations/operators.ts";
import { changedBy, type Intrinsic, intrinsic, wrongType } from "./intrinsic.ts";

const loopJump = (name: string, jump: () => tree.Stmt): Intrinsic =>
  intrinsic(name, [0, 0], [], (cx) =>
    cx.frame.loops > 0 ? jump() : fail("not-in-loop", `${name} is outside any loop; use Exit to leave a routine`),
  );

export const control = [
  loopJump("Break", tree.Break),
  loopJump("Continue", tree.Continue),

  intrinsic("Exit", [0, 1], ["result"], (cx, [value]) => {
    if (!value) return tree.Exit();
    const result =
      cx.frame.result ?? fail("wrong-arguments", "only a function can exit with a value; write Exit alone");
    return tree.Block([assign(cx, result, value), tree.Exit()]);
  }),

  intrinsic(currentRoutine, [0, 0], [], (cx) => literal(cx.section.routine?.name ?? "$main", Char)),

  intrinsic("SetJmp", [1, 1], ["variable"], (cx, [buffer]) =>
    sameType(buffer.type, systemType(cx, "jmp_buf"))
      ? setJump(cx, changedBy("SetJmp", buffer))
      : wrongType("SetJmp", "a jmp_buf", buffer),
  ),

  intrinsic("Assert", [1, 2], ["value"], (cx, [test, given]) => {
    const condition = asCondition(cx, test);
    const message = convert(cx, given ?? literal("", Char), cx.words.AnsiString);
    if (!cx.switches.assertions) return tree.Block([]);
    cx.unskippable++;
    const position = positionOf(cx.setting.sources, origin.span);
    const file = literal(position?.file.path.replace(/.*\//, "") ?? "", WideChar);
    const failure = performSystem(cx, "AssertionFailed", [message, file, integer(position?.line ?? 0)]);
    return tree.If(tree.Not(condition, builtin.Boolean), failure, null);
  }),
];
