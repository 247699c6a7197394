/** The items of Write and Read under {$modeswitch isoio}. */

import { unspecified } from "../../../../../languages/facts/runtime.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { integer, type Value, type Variable } from "../../../shared/constants/values.ts";
import { isCount, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callIso } from "../conversions/iso-calls.ts";
import { assign } from "../operations/assign.ts";
import { elementOfText } from "../operations/strings.ts";
import type { Formatted } from "./intrinsic.ts";

const defaultWidth = -1;

const realFields: Readonly<Record<number, string | undefined>> = { 4: "SingleField", 8: "DoubleField" };

/** The item that the usual rules write as ISO's rules write this one. */
export function isoItem(cx: Context, item: Formatted): Formatted {
  if (!cx.hasModeSwitch("isoio")) return item;
  const { value, width, decimals } = item;
  const { type } = value;
  const spelt = (routine: string, ...format: Value[]): Formatted => ({
    ...item,
    value: callIso(cx, routine, [value, ...format]),
    width: null,
    decimals: null,
  });
  if (type.kind === "real" && !isCount(type)) {
    const format = [width ?? integer(unspecified.width), decimals ?? integer(unspecified.decimals)];
    return spelt(realFields[type.size] ?? "ExtendedField", ...format);
  }
  // Those are refused with the usual message.
  if (decimals) return item;
  if (type.kind === "boolean") return spelt("BooleanField", width ?? integer(defaultWidth));
  const isRoomy = width?.kind === "ordinal" && width.value > 0;
  if (type.kind === "integer")
    return isRoomy ? item : { ...item, width: callIso(cx, "IntegerWidth", [width ?? integer(defaultWidth)]) };
  const mayBeCut = width && elementOfText(value) && !(type.kind === "char" && isRoomy);
  return mayBeCut ? spelt("StringField", width) : item;
}

function readerOf(type: Type): string | null {
  if (type.kind === "integer") return type.size === 8 && !type.signed ? "NextUnsigned" : "NextSigned";
  if (type.kind === "real") return "NextReal";
  return type.kind === "char" && type.size === 1 ? "NextChar" : null;
}

/** Null for a target that is read by the usual rules. */
export function isoRead(cx: Context, file: Variable, target: Variable): tree.Stmt | null {
  const reader = readerOf(target.type);
  return reader === null ? null : assign(cx, target, callIso(cx, reader, [file]));
}
