/** `var bytes: TBytes absolute box.Corners[1]`: another name and type for a variable, or for a part of one. */

import { someNode } from "../../../../../languages/generated/AnySyntax.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { unsupported } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { overlaidPart } from "../expressions/compile-time.ts";
import { declare } from "../names/lookup.ts";
import { noteVariable } from "../operations/debugging.ts";
import { declared } from "../symbols/entities.ts";
import { storedType } from "./types.ts";

const mentions = (node: syntax.Expr, name: string): boolean =>
  someNode(node, (part) => part.kind === "Name" && part.name.toLowerCase() === name.toLowerCase());

export function declareAbsolute(cx: Context, { name, type: written, target, span }: syntax.AbsoluteVariable): void {
  const type = storedType(cx, written);
  const storage = cx.at(target.span, () => overlaidPart(cx, target, type));
  if (mentions(target, name)) unsupported(`laying ${name} over a variable of the same name`, span);
  const entity = declared(type, storage, storage.kind === "part" ? storage.root.locked : null);
  declare(cx, name, entity, span);
  noteVariable(cx, name, entity, span);
}
