/**
 * a + b  =>  a or b, or for sets of 32 bytes, SetUnion(a, b, result)
 * c in ['a'..'z']  =>  c - 'a' <= 25, unsigned
 *
 * A small set keeps its type, which is a scalar like any other to the passes that follow.
 */
import { builtin } from "../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../languages/facts/numbers.ts";
import type { SetOperator } from "../../languages/generated/BoundsPassed.ts";
import {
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
} from "../../languages/generated/SetFree.ts";
import * as build from "../tree/build.ts";
import { covers, hasCalls, rangeOf } from "../tree/inspect.ts";
import { pinned, placeOf, saved, shared } from "../tree/once.ts";
import { rewritingPass } from "../tree/rewriting-pass.ts";
import { within } from "../tree/within.ts";
import { boundsOf, constantBits, isConstant, runsOf } from "./set-bits.ts";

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
  rules({ types, editor, scratch, rewrite }) {
    const isSmall = (type: number): boolean => types[type].size <= 4;
    const passed = (...sets: Expr[]): ByRef[] => sets.map((set) => ByRef(placeOf(set)));

    function hasBitFor(element: Expr, type: number): Expr {
      const ordinals = { low: 0n, high: BigInt(8 * types[type].size - 1) };
      return covers(ordinals, rangeOf(types, element)) ? bool(true) : within(types, element, ordinals);
    }

    /** The scalar that holds an element's bit (a small set, or one byte of a large one), and the bit as a mask. */
    function locate(set: Place, element: Expr): [Place, Expr] {
      const bit = (number: Expr): Expr => binary("shl", int(1, builtin.LongWord), convert(number, builtin.LongWord));
      if (isSmall(set.type)) return [set, convert(bit(element), set.type)];
      const byte = build.bytesAfter(build.addressOf(set), binary("and", binary("shr", element, int(3)), int(31)));
      return [Deref(byte, builtin.Byte), convert(bit(binary("and", element, int(7))), builtin.Byte)];
    }

    return {
      ...scratch.rules,
      SetValue({ members, type }) {
        const bits = constantBits(members, 8 * types[type].size);
        const large = isSmall(type) ? builtin.ByteSet : type;
        const constant = load(Constant(littleEndian(bits, 32), large));
        if (members.every(isConstant)) return isSmall(type) ? int(bits, type) : constant;
        const set = scratch.local(Variable("members", large));
        const steps: Stmt[] = [Assign(constant, set)];
        for (const member of members.filter((member) => !isConstant(member))) {
          const bounds = boundsOf<Expr>(
            member.kind === "Single" ? { value: shared(editor, steps, "member", member.value) } : member,
          );
          steps.push(evaluateRuntime("SetAddRange", ByRef(set), ...byValue(...bounds)));
        }
        return after(steps, load(View(set, type)));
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
      SetConvert({ value, type }) {
        if (!isSmall(value.type)) return load(View(placeOf(value), type));
        if (isSmall(type)) return convert(value, type);
        const widened = scratch.local(Variable("widened", type));
        return after([Assign(build.zero(type), widened), Assign(value, View(widened, value.type))], load(widened));
      },
      In: {
        topDown({ element, set }) {
          const setUp: Stmt[] = [];
          const isLiteral = set.kind === "SetValue" && set.members.every(isConstant);
          const runs = isLiteral ? runsOf(constantBits(set.members, 8 * types[set.type].size)) : null;
          if (runs && runs.length > 0 && runs.length <= mostRunsToCompare) {
            const ordinal = shared(editor, setUp, "element", rewrite(element));
            const tests = runs.map((run): Expr => within(types, ordinal, run));
            return after(
              setUp,
              tests.reduce((left, right) => OrElse(left, right, builtin.Boolean)),
            );
          }
          const ordinal = (hasCalls(set) ? saved : shared)(editor, setUp, "element", rewrite(element));
          const [cell, mask] = locate(placeOf(rewrite(set)), ordinal);
          const isSet = compare("ne", binary("and", load(cell), mask), int(0, cell.type));
          return after(setUp, binary("and", hasBitFor(ordinal, set.type), isSet));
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
