/**
 * with a[i] do x := 1  =>  record := @a[i]; record^.x := 1
 *
 * The place is found once, on entry. One that cannot move, such as a variable or its field, needs no pointer.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { Local } from "../../../languages/generated/TreeForms.ts";
import { Assign, Deref, type Place, WithFree } from "../../../languages/generated/WithFree.ts";
import { addressOf, block, load } from "../kit/build.ts";
import { isFixed } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const removeWith = rewritingPass({
  name: "remove-with",
  summary: "Replaces `with` by a pointer to the record.",
  to: WithFree,
  optional: true,
  rules({ rewrite }) {
    const aliases: Place[] = [];
    return {
      With: {
        topDown({ local, place, body }) {
          const found = rewrite(place);
          const pointer = Local(local, builtin.Pointer);
          aliases[local] = isFixed(found) ? found : Deref(load(pointer), found.type);
          return isFixed(found) ? rewrite(body) : block(Assign(addressOf(found), pointer), rewrite(body));
        },
      },
      Alias: ({ local }) => aliases[local],
    };
  },
});
