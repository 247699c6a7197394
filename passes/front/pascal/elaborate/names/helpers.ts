/** Which helper is in force for a type, and where its members come in the search for one. */

import { sameType } from "../../../shared/types/equality.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lineageOf, type Receiver } from "../symbols/classes.ts";
import { helperKeyOf, helperNamedBy, subjectOf } from "../symbols/helpers.ts";
import { entityIn, type Names, type Opened, outwards } from "../symbols/names.ts";
import { canSee } from "./members.ts";

export function lastHelperIn(names: Names, key: string): Class | null {
  const entity = entityIn(names, key, true);
  return entity?.kind === "type" ? helperNamedBy(entity.type) : null;
}

/** Only the nearest counts, as with a name: it hides all of an earlier one's members. */
export function helperFor(cx: Context, type: Type): Class | null {
  if (cx.helperKeys.size === 0 && !cx.stored?.helperKeys.size) return null;
  const key = helperKeyOf(type);
  if (!cx.helperKeys.has(key) && !cx.stored?.helperKeys.has(key)) return null;
  for (const { names } of outwards(cx.scope)) {
    for (let helper = lastHelperIn(names, key); helper?.extension; helper = helper.extension.hides) {
      const [{ outer }, { extended, visibility }] = [helper, helper.extension];
      const isVisible = !outer || !visibility || canSee(cx, outer, visibility, outer);
      if (isVisible && sameType(extended, type)) return helper;
    }
  }
  return null;
}

/** A class and its ancestors, each after its helper and that helper's ancestors. */
function helpedLineageOf(cx: Context, of: Class | null): Class[] {
  const owners: Class[] = [];
  for (let each = of; each; each = each.parent) {
    const helper = helperFor(cx, each.type);
    if (helper) owners.push(...lineageOf(helper));
    owners.push(each);
  }
  return owners;
}

/** Those whose members a receiver has, nearest first. For a helper, `inherited` tries the type before other helpers. */
export function searchOrder(cx: Context, { of, how, helper }: Pick<Receiver, "of" | "how" | "helper">): Class[] {
  if (!helper) return helpedLineageOf(cx, of);
  const helpers = lineageOf(helper);
  const nearest = how === "inherited" ? [of, ...helpers.slice(1)] : [...helpers, of];
  return [...nearest, ...helpedLineageOf(cx, of.parent)];
}

/** The same for bare names. A helper's definition sees nothing of the type that it extends, though its methods do. */
export function openedOrder(cx: Context, { of, how }: Opened): Class[] {
  if (!of.extension) return helpedLineageOf(cx, of);
  return how === "own" ? searchOrder(cx, { of: subjectOf(of), how, helper: of }) : lineageOf(of);
}
