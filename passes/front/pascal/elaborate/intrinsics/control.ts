/** Exit, Break, Continue and Assert. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { positionOf } from "../../../../../languages/kit/sources.ts";
import { integer, literal } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Char, WideChar } from "../../../shared/types/standard.ts";
import { convert } from "../conversions/convert.ts";
import { performSystem } from "../expressions/calls.ts";
import { conditionOf } from "../expressions/expression.ts";
import { assign, operandOf } from "../statements/assignments.ts";
import { argument, type Intrinsic, intrinsic } from "./intrinsic.ts";

const loopJump = (name: string, jump: () => tree.Stmt): Intrinsic =>
  intrinsic(name, 0, 0, (cx) =>
    cx.frame.loops > 0 ? jump() : fail("not-in-loop", `${name} is outside any loop; use Exit to leave a routine`),
  );

export const control = [
  loopJump("Break", tree.Break),
  loopJump("Continue", tree.Continue),

  intrinsic("Exit", 0, 1, (cx, [node]) => {
    if (!node) return tree.Exit();
    const result =
      cx.frame.result ?? fail("wrong-arguments", "only a function can exit with a value; write Exit alone");
    return tree.Block([assign(cx, result, operandOf(cx, node, result)), tree.Exit()]);
  }),

  intrinsic("Assert", 1, 2, (cx, [test, node]) => {
    const span = origin.span;
    const condition = conditionOf(cx, test);
    origin.span = span;
    const message = convert(cx, node ? argument(cx, node) : literal("", Char), cx.words.AnsiString);
    if (!cx.switches.assertions) return tree.Block([]);
    const position = positionOf(cx.setting.sources, span);
    const file = literal(position?.file.path.replace(/.*\//, "") ?? "", WideChar);
    const failure = performSystem(cx, "AssertionFailed", [message, file, integer(position?.line ?? 0)]);
    return tree.If(tree.Not(condition, builtin.Boolean), failure, null);
  }),
];
