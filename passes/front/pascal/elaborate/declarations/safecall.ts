/** No exception leaves a `safecall` routine as it is: the routine's instance may excuse it, or else it is error 229. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, temporary } from "../../../shared/building/nodes.ts";
import { ordinal, truth } from "../../../shared/constants/values.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { Context } from "../context.ts";
import { callSystem, performSystem } from "../conversions/calls.ts";
import { variableOf } from "../operations/variables.ts";
import type { Declared } from "../symbols/entities.ts";

export function asSafecall(cx: Context, body: tree.Stmt[], self: Declared | undefined): tree.Stmt[] {
  if (!cx.catches) return body;
  const instance = self?.type.kind === "instance" ? variableOf(cx, self) : ordinal(0, cx.words.Nil);
  const failed = temporary(cx, "failed", Bool);
  const asking = tree.Assign(exprOf(cx, callSystem(cx, "SafecallFailed", [instance])), failed.place);
  return [
    tree.Assign(exprOf(cx, truth(false)), failed.place),
    tree.TryExcept(tree.Block(body), [tree.Handler(null, null, asking)]),
    tree.If(exprOf(cx, failed), performSystem(cx, "SafecallError", []), null),
  ];
}
