/**
 * a + b  =>  a or b, or for sets of 32 bytes, SetUnion(a, b, result)
 * c in ['a'..'z']  =>  c - 'a' <= 25, unsigned
 *
 * A small set keeps its type, which is a scalar like any other to the passes that follow.
 *
 * This comes after `lower-for`, which makes `in` tests, and before `lower-short-circuit`, as a test may have `or else`.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import type { SetOperator, SetType } from "../../../languages/generated/BoundsPassed.ts";
import {
  AndThen,
  Assign,
  Block,
  ByRef,
  Constant,
  Deref,
  type Expr,
  If,
  OrElse,
  type Place,
  SetFree,
  type Stmt,
  Unary,
  Variable,
  View,
} from "../../../languages/generated/SetFree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import * as build from "../kit/build.ts";
import { covers, mayWrite, rangeOf, typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, placeOf, saved, shared } from "../kit/sharing.ts";
import { within } from "../kit/within.ts";
import { boundsOf, constantBits, isConstant, ordinalsOf, runsOf } from "./set-bits.ts";

const { after, binary, bool, byValue, callRuntime, compare, convert, evaluateRuntime, int, load, not } = build;

const mostRunsToCompare = 3;

const operations = {
  union: { small: "or", large: "SetUnion" },
  intersection: { small: "and", large: "SetIntersection" },
  difference: { small: "and", large: "SetDifference" },
  symmetric: { small: "xor", large: "SetSymmetric" },
} as const;

const combine = (operator: SetOperator, left: Expr, right: Expr): Expr =>
  binary(operations[operator].small, left, operator === "difference" ? Unary("complement", right, right.type) : right);

export const lowerSets = rewritingPass({
  name: "lower-sets",
  summary: "Turns set operations into operations on bits.",
  to: SetFree,
  optional: true,
  rules({ types, editor, scratch, rewrite }) {
    const isSmall = (type: TypeId): boolean => types[type].size <= 4;
    const layoutOf = (type: TypeId): SetType => typeAs(types, type, "SetType");
    const passed = (...sets: Expr[]): ByRef[] => sets.map((set) => ByRef(placeOf(set)));

    function hasBitFor(element: Expr, type: TypeId): Expr {
      const ordinals = ordinalsOf(layoutOf(type));
      return covers(ordinals, rangeOf(types, element)) ? bool(true) : within(types, element, ordinals);
    }

    /** The scalar that holds an element's bit (a small set, or one byte of a large one), and the bit as a mask. */
    function locate(set: Place, ordinal: Expr): [Place, Expr] {
      const { first } = layoutOf(set.type);
      const element = first === 0 ? ordinal : binary("sub", ordinal, int(first));
      const bit = (number: Expr): Expr => binary("shl", int(1, builtin.LongWord), convert(number, builtin.LongWord));
      if (isSmall(set.type)) return [set, convert(bit(element), set.type)];
      const byte = build.bytesAfter(build.addressOf(set), binary("and", binary("shr", element, int(3)), int(31)));
      return [Deref(byte, builtin.Byte), convert(bit(binary("and", element, int(7))), builtin.Byte)];
    }

    function relaidOut(value: Expr, type: TypeId): Expr {
      const [from, to] = [layoutOf(value.type), layoutOf(type)];
      if (from.first === to.first && isSmall(value.type) && isSmall(type)) return convert(value, type);
      if (from.first === to.first && from.size >= to.size) return load(View(placeOf(value), type));
      const copy = scratch.local(Variable("copy", type));
      if (from.first === to.first)
        return after([Assign(build.zero(type), copy), Assign(value, View(copy, value.type))], load(copy));
      const layouts = byValue(...[from.size, to.size, (to.first - from.first) / 8].map((bytes) => int(bytes)));
      return after([evaluateRuntime("SetShift", ...passed(value), ByRef(copy), ...layouts)], load(copy));
    }

    return {
      ...scratch.rules,
      SetValue({ members, type }) {
        const { first, size } = layoutOf(type);
        const bits = constantBits(members, ordinalsOf(layoutOf(type)));
        if (members.every(isConstant))
          return isSmall(type)
            ? int(bits >> BigInt(first), type)
            : load(Constant(littleEndian(bits >> BigInt(first), size), type));
        const set = scratch.local(Variable("members", builtin.ByteSet));
        const steps: Stmt[] = [Assign(load(Constant(littleEndian(bits, 32), set.type)), set)];
        for (const member of members.filter((member) => !isConstant(member))) {
          const bounds = boundsOf<Expr>(
            member.kind === "Single" ? { value: shared(editor, steps, "member", member.value) } : member,
          );
          steps.push(evaluateRuntime("SetAddRange", ByRef(set), ...byValue(...bounds)));
        }
        return after(steps, relaidOut(load(set), type));
      },
      SetBinary({ operator, left, right, type }) {
        if (isSmall(type)) return combine(operator, left, right);
        const result = scratch.local(Variable(operator, type));
        return after(
          [evaluateRuntime(operations[operator].large, ...passed(left, right), ByRef(result))],
          load(result),
        );
      },
      SetCompare({ relation, left, right }) {
        const isEquality = relation === "eq" || relation === "ne";
        if (isEquality && isSmall(left.type)) return compare(relation, left, right);
        if (isSmall(left.type)) {
          const outside =
            relation === "le"
              ? combine("difference", left, right)
              : binary("and", Unary("complement", left, left.type), right);
          return compare("eq", outside, int(0, left.type));
        }
        const setUp: Stmt[] = [];
        const sets =
          relation === "ge" ? [load(pinned(editor, setUp, "superset", placeOf(left))), right].reverse() : [left, right];
        const holds = after(
          setUp,
          callRuntime(isEquality ? "SetEquals" : "SetWithin", passed(...sets), builtin.Boolean),
        );
        return relation === "ne" ? not(holds) : holds;
      },
      SetConvert: ({ value, type }) => relaidOut(value, type),
      In: {
        topDown({ element, set }) {
          const setUp: Stmt[] = [];
          const isLiteral = set.kind === "SetValue" && set.members.every(isConstant);
          const runs = isLiteral ? runsOf(constantBits(set.members, ordinalsOf(layoutOf(set.type)))) : null;
          if (runs && runs.length > 0 && runs.length <= mostRunsToCompare) {
            const ordinal = shared(editor, setUp, "element", rewrite(element));
            const tests = runs.map((run): Expr => within(types, ordinal, run));
            return after(
              setUp,
              tests.reduce((left, right) => OrElse(left, right, builtin.Boolean)),
            );
          }
          const ordinal = (mayWrite(set) ? saved : shared)(editor, setUp, "element", rewrite(element));
          const [cell, mask] = locate(placeOf(rewrite(set)), ordinal);
          const isSet = compare("ne", binary("and", load(cell), mask), int(0, cell.type));
          const hasBit = hasBitFor(ordinal, set.type);
          // The byte of any other large set may lie outside it.
          const isSafe = isSmall(set.type) || types[set.type].size === 32;
          return after(setUp, isSafe ? binary("and", hasBit, isSet) : AndThen(hasBit, isSet, builtin.Boolean));
        },
      },
      Include({ element, target, present }) {
        const setUp: Stmt[] = [];
        const ordinal = saved(editor, setUp, "element", element);
        const [cell, mask] = locate(pinned(editor, setUp, "set", target), ordinal);
        const update = Assign(combine(present ? "union" : "difference", load(cell), mask), cell);
        return Block([...setUp, If(hasBitFor(ordinal, target.type), update, null)]);
      },
    };
  },
});
