/** How one description mentions a type. */

import { origin } from "../../../../../languages/kit/node.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { hasName } from "../symbols/reflection.ts";

export const descriptionOf = (cx: Context, type: Type): string =>
  cx.reflection.describe(type, cx.section.module.name, origin.span);

/** A nested type's name leaves out the types around it. */
export const publicNameOf = (type: Type): string =>
  hasName(type) ? type.name.replace(/^(\w+\.)+/, "").slice(0, 255) : "";
