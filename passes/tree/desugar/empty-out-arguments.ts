/**
 * F(G(x), out a[i])  =>  out := @a[i]; Finalize(out^); F(G(x), var out^)
 *
 * A managed `out` argument is found and emptied before any other is evaluated. This is the one exception to the order
 * from left to right, so it is written out before `name-temporaries`, and after `lower-open-arrays`, which makes some.
 */

import { ByRef, Call, Finalize, OutFree, type Stmt } from "../../../languages/generated/OutFree.ts";
import { handledByParent } from "../../../languages/kit/language.ts";
import { after } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned } from "../kit/sharing.ts";

export const emptyOutArguments = rewritingPass({
  name: "empty-out-arguments",
  summary: "Finalizes each managed `out` argument ahead of its call.",
  to: OutFree,
  optional: true,
  rules: ({ editor, rewrite }) => ({
    ByOut: handledByParent,
    Call: {
      topDown({ callee, args, type }, descend) {
        if (!args.some(({ kind }) => kind === "ByOut")) return descend();
        const setUp: Stmt[] = [];
        const passed = args.map((argument) => {
          if (argument.kind !== "ByOut") return rewrite(argument);
          const place = pinned(editor, setUp, "out", rewrite(argument.place));
          setUp.push(Finalize(place));
          return ByRef(place);
        });
        return after(setUp, Call(rewrite(callee), passed, type));
      },
    },
  }),
});
