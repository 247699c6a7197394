/**
 * s := s + t  =>  append t to s
 *
 * Appending can grow an unshared block in place, which makes building a string linear instead of quadratic. It must
 * be seen here, while the two mentions of the variable still look alike.
 */
import { someNode } from "../../languages/generated/AnyTree.ts";
import {
  Append,
  Appending,
  type Assign,
  Block,
  Concat,
  type Expr,
  type Place,
} from "../../languages/generated/Appending.ts";
import { hasCalls, isFixed, isSameCode } from "../tree/inspect.ts";
import { rewritingPass } from "../tree/rewriting-pass.ts";

/** Whether evaluating the parts leaves the place where it was. */
function staysPut(place: Place, parts: readonly Expr[]): boolean {
  if (isFixed(place)) return true;
  if (hasCalls(place)) return false;
  return !parts.some(hasCalls) || !someNode(place, (node) => node.kind === "Load" && node.place.kind !== "Local");
}

/** The concatenation in an assignment that only adds to its target. */
export function appendedBy({ value, target }: Assign): Concat | undefined {
  if (value.kind !== "Concat" || value.parts.length < 2) return undefined;
  const [first] = value.parts;
  return first.kind === "Load" && isSameCode(first.place, target) && staysPut(target, value.parts) ? value : undefined;
}

export const findAppends = rewritingPass({
  name: "find-appends",
  summary: "Recognises `s := s + t`, so that the string can grow in place.",
  to: Appending,
  rules: () => ({
    Assign(assignment) {
      const concat = appendedBy(assignment);
      if (!concat) return assignment;
      const added = concat.parts.slice(1);
      // A later part that is not a literal might read the target, so it must be read before anything is added.
      const oneByOne = added.slice(1).every(({ kind }) => kind === "Text" || kind === "Int");
      const parts = oneByOne ? added : [Concat(added, concat.tag, concat.type)];
      return Block(parts.map((part) => Append(part, assignment.target, concat.tag)));
    },
  }),
});
