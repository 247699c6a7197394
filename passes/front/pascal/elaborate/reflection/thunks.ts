/** Procedures of one heading, `(Self; var Value)`, by which the library does what only the compiler knows how to. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { definitionOf, Frame } from "../../../shared/building/frame.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { type Variable, variable } from "../../../shared/constants/values.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { assign } from "../operations/assign.ts";
import { localAt, variableOf } from "../operations/variables.ts";

export function defineThunk(
  cx: Context,
  symbol: string,
  [selfType, valueType]: readonly [Type, Type],
  body: (self: Variable, value: Variable) => tree.Stmt,
): string {
  const frame = new Frame(symbol, null);
  cx.inSection(cx.section, frame, () => {
    const [self, value] = [cx.addLocal("Self", selfType), cx.addLocal("Value", valueType, cx.words.size)];
    const statement = body(
      variableOf(cx, localAt(cx, self, selfType, false, null)),
      variableOf(cx, localAt(cx, value, valueType, true, null)),
    );
    const parameters = [tree.ValueParameter(self, false), tree.RefParameter(value, "var")];
    cx.addRoutine(frame, definitionOf(frame, "allowed", parameters, [statement], origin.span));
  });
  return symbol;
}

/** `Value := Self^`. */
export const defineCopy = (cx: Context, symbol: string, type: Type): string =>
  defineThunk(cx, symbol, [cx.words.Pointer, type], (source, value) =>
    assign(cx, value, variable(tree.Deref(exprOf(cx, source), cx.id(type)), type, null)),
  );
