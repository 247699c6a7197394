/**
 * s := s + t  =>  append t to s
 *
 * Appending can grow an unshared block in place, which makes building a string linear instead of quadratic. This
 * comes before `insert-checks` and `name-temporaries`, while the two mentions of the variable still look alike.
 */
import type * as tree from "../../../languages/generated/AnyTree.ts";
import { Append, Appending, Block, Concat } from "../../../languages/generated/Appending.ts";
import { isSameCode, staysPut } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

/** Whether an assignment only adds to its target. */
function isAppend({ value, target }: tree.Assign): boolean {
  if (value.kind !== "Concat" || value.parts.length < 2) return false;
  const [first] = value.parts;
  return first.kind === "Load" && isSameCode(first.place, target) && staysPut(target, value.parts);
}

export const findAppends = rewritingPass({
  name: "find-appends",
  summary: "Recognises `s := s + t`, so that the string can grow in place.",
  to: Appending,
  rules: () => ({
    Assign(assignment) {
      const concat = assignment.value;
      if (concat.kind !== "Concat" || !isAppend(assignment)) return assignment;
      const added = concat.parts.slice(1);
      // A later part that is not a literal might read the target, so it must be read before anything is added.
      const oneByOne = added.slice(1).every(({ kind }) => kind === "Text" || kind === "Int");
      const parts = oneByOne ? added : [Concat(added, concat.tag, concat.type)];
      return Block(parts.map((part) => Append(part, assignment.target, concat.tag)));
    },
  }),
});
