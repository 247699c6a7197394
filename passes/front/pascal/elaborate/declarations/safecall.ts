/** No exception leaves a `safecall` routine as it is: the caller gets run-time error 229. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";

export const asSafecall = (cx: Context, body: tree.Stmt[]): tree.Stmt[] =>
  cx.catches
    ? [tree.TryExcept(tree.Block(body), [tree.Handler(null, null, performSystem(cx, "SafecallError", []))])]
    : body;
