/** A resource string is a constant of a managed type, which gets a variable once its address is taken. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { computed, type TextConstant, type Value } from "../../../shared/constants/values.ts";
import type { Context } from "../context.ts";

export const isResourceString = (value: TextConstant, written: syntax.Expr): boolean =>
  value.type.kind === "string" && (written.kind === "Name" || written.kind === "Select");

export function addressOfResourceString(cx: Context, value: TextConstant): Value {
  let symbol = cx.resourceStrings.get(value.text);
  if (!symbol) {
    symbol = cx.symbolFor("resourcestring");
    cx.resourceStrings.set(value.text, symbol);
    cx.addGlobal(symbol, value.type, [tree.Cell(0, exprOf(cx, value))], origin.span);
  }
  const pointer = cx.switches.typedAddresses ? cx.words.pointerTo(value.type) : cx.words.Pointer;
  return computed(tree.AddressOf(tree.Global(symbol, cx.id(value.type)), cx.id(pointer)), pointer);
}
