/**
 * with a[i] do x := 1  =>  record := @a[i]; record^.x := 1
 *
 * The place is found once, on entry. One that cannot move, such as a variable or its field, needs no pointer.
 *
 * This comes before the other lowerings, so that when they ask whether a place can move, they see the place itself.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { Local } from "../../../languages/generated/TreeForms.ts";
import { Assign, Deref, type Place, WithFree } from "../../../languages/generated/WithFree.ts";
import type { LocalId } from "../../../languages/kit/ids.ts";
import { addressOf, block, load } from "../kit/build.ts";
import { isFixed } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const removeWith = rewritingPass({
  name: "remove-with",
  summary: "Replaces `with` by a pointer to the record.",
  to: WithFree,
  optional: true,
  rules({ rewrite }) {
    /** What each `with` around the current statement stands for. */
    const aliases = new Map<LocalId, Place>();
    return {
      With: {
        topDown({ local, place, body }) {
          const found = rewrite(place);
          const pointer = Local(local, builtin.Pointer);
          aliases.set(local, isFixed(found) ? found : Deref(load(pointer), found.type));
          const opened = rewrite(body);
          aliases.delete(local);
          return isFixed(found) ? opened : block(Assign(addressOf(found), pointer), opened);
        },
      },
      Alias({ local }) {
        const place = aliases.get(local);
        if (!place) throw new Error("an alias is outside its `with`");
        return place;
      },
    };
  },
});
