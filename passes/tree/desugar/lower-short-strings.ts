/**
 * s := a + b  =>  joined[0] := #0; ShortAppend(joined, 255, a); ShortAppend(joined, 255, b); ShortAssign(s, 20, joined)
 *
 * A ShortString is always copied by its length, never by its size: so a literal needs no padding, and a string of any
 * capacity can be passed as a constant ShortString.
 *
 * This comes after `expand-io` and `lower-for`, which make ShortString operations. It is not optional: a plain
 * assignment of a ShortString is rewritten too.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import type * as before from "../../../languages/generated/SetFree.ts";
import {
  Assign,
  ByRef,
  ByValue,
  Constant,
  Evaluate,
  type Expr,
  type Place,
  ShortStringFree,
  type Stmt,
  Variable,
  View,
} from "../../../languages/generated/ShortStringFree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { after, callRuntime, compare, evaluateRuntime, int, load, not } from "../kit/build.ts";
import { isFixed, isSameCode, mayWrite } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, placeOf, saved } from "../kit/sharing.ts";

export const lowerShortStrings = rewritingPass({
  name: "lower-short-strings",
  summary: "Turns ShortString operations into calls of the runtime.",
  to: ShortStringFree,
  rules({ types, editor, scratch, rewrite }) {
    const isShort = ({ type }: { type: TypeId }): boolean => types[type].kind === "ShortStringType";
    const passed = (text: Expr): ByRef => ByRef(placeOf(text));
    const into = (target: Place): [ByRef, ByValue] => [
      ByRef(target),
      ByValue(int(types[target.type].size - 1, builtin.LongInt)),
    ];

    const append = (target: Place, part: Expr): Stmt =>
      isShort(part)
        ? evaluateRuntime("ShortAppend", ...into(target), passed(part))
        : evaluateRuntime("ShortAppendChar", ...into(target), ByValue(part));

    /** Runs a part's calls now; a string's characters are read later, when it is used. */
    const found = (setUp: Stmt[], part: Expr): Expr =>
      isShort(part) ? load(pinned(editor, setUp, "part", placeOf(part))) : saved(editor, setUp, "part", part);

    function join(parts: readonly Expr[], type: TypeId): Expr {
      const steps: Stmt[] = [];
      const ready = parts.some(mayWrite) ? parts.map((part) => found(steps, part)) : parts;
      const joined = scratch.local(Variable("joined", type));
      steps.push(
        Assign(int(0, builtin.Byte), View(joined, builtin.Byte)),
        ...ready.map((part) => append(joined, part)),
      );
      return after(steps, load(joined));
    }

    function assign(fitted: before.Expr, target: before.Place): Stmt {
      const value = fitted.kind === "ShortFit" && isShort(fitted.value) ? fitted.value : fitted;
      if (value.kind === "ShortConcat" && value.parts.length === 2 && isFixed(target)) {
        const [first, second] = value.parts;
        if (first.kind === "Load" && isSameCode(first.place, target)) return append(rewrite(target), rewrite(second));
      }
      const setUp: Stmt[] = [];
      const source = isFixed(target) ? rewrite(value) : found(setUp, rewrite(value));
      return Evaluate(after(setUp, callRuntime("ShortAssign", [...into(rewrite(target)), passed(source)])));
    }

    return {
      ...scratch.rules,
      Assign: {
        topDown(assignment, descend) {
          scratch.begin(assignment);
          return isShort(assignment.target) ? assign(assignment.value, assignment.target) : descend();
        },
      },
      ShortText: ({ text, type }) => load(View(Constant(littleEndian(text.length, 1) + text, builtin.Void), type)),
      ShortFit: ({ value, type }) => join([value], type),
      ShortConcat: ({ parts, type }) => join(parts, type),
      ShortLength: ({ value }) => load(View(placeOf(value), builtin.Byte)),
      ShortCompare({ relation, left, right }) {
        const both = [passed(left), passed(right)];
        if (relation !== "eq" && relation !== "ne")
          return compare(relation, callRuntime("ShortOrder", both, builtin.LongInt), int(0, builtin.LongInt));
        // Most strings that differ do so in length, which takes no call to see.
        const areEqual = callRuntime("ShortEquals", both, builtin.Boolean);
        return relation === "eq" ? areEqual : not(areEqual);
      },
    };
  },
});
