/** No exception leaves a `safecall` routine as it is: the routine's instance may excuse it, or else it is error 229. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { ordinal } from "../../../shared/constants/values.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { variableOf } from "../operations/variables.ts";
import type { Declared } from "../symbols/entities.ts";

export function asSafecall(cx: Context, body: tree.Stmt[], self: Declared | undefined): tree.Stmt[] {
  if (!cx.catches) return body;
  const instance = self?.type.kind === "instance" ? variableOf(cx, self) : ordinal(0, cx.words.Nil);
  return [tree.TryExcept(tree.Block(body), [tree.Handler(null, null, performSystem(cx, "SafecallError", [instance]))])];
}
