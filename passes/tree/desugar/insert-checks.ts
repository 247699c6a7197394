/**
 * a div b  =>  a div (b, guarded by b <> 0 with error 200)
 *
 * Checks are ordinary comparisons from here on, so the optimiser can remove those that it proves needless, and every
 * target reports the same errors without help from its hardware.
 *
 * This comes after `expand-io`, the last pass to ask for a check, and before open arrays and strings lose the forms
 * that give their bounds.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { runErrors } from "../../../languages/facts/runtime.ts";
import {
  ArrayElement,
  ArrayLength,
  Binary,
  Checked,
  Deref,
  Evaluate,
  type Expr,
  Guarded,
  If,
  Length,
  OpenHigh,
  type Place,
  type Stmt,
} from "../../../languages/generated/Checked.ts";
import { addressOf, after, binary, bool, byValue, callRuntime, compare, convert, int, load } from "../kit/build.ts";
import { covers, declaredRange, type Range, rangeOf, scalarAt } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, placeOf, saved, shared } from "../kit/sharing.ts";
import { within } from "../kit/within.ts";

const guard = (condition: Expr, error: number, value: Expr): Expr => Guarded(condition, error, value, value.type);
const check = (condition: Expr, error: number): Stmt => Evaluate(guard(condition, error, bool(true)));
const unsigned = (value: Expr): Expr => convert(value, builtin.QWord);
const lowestInt64 = -(2n ** 63n);

export const insertChecks = rewritingPass({
  name: "insert-checks",
  summary: "Writes out range, overflow and division checks.",
  to: Checked,
  rules({ types, editor }) {
    function guarded(value: Expr, error: number, holds: (value: Expr) => Expr): Expr {
      const setUp: Stmt[] = [];
      const operand = shared(editor, setUp, "checked", value);
      return after(setUp, guard(holds(operand), error, operand));
    }

    function inRange(value: Expr, allowed: Range): Expr {
      const possible = rangeOf(types, value);
      if (covers(allowed, possible)) return value;
      const low = allowed.low > possible.low ? allowed.low : possible.low;
      const high = allowed.high < possible.high ? allowed.high : possible.high;
      return guarded(value, runErrors.range, (operand) =>
        low > high ? bool(false) : within(types, operand, { low, high }),
      );
    }

    const below = (index: Expr, first: number, length: Expr): Expr =>
      guarded(index, runErrors.range, (operand) =>
        compare("lt", unsigned(binary("sub", operand, int(first))), unsigned(length)),
      );

    /** The handle is used twice, for its length and for the element, so its place goes in `setUp`. */
    function bounded(element: Place, setUp: Stmt[]): Place {
      const pin = (place: Place): Place => pinned(editor, setUp, "indexed", place);
      switch (element.kind) {
        case "Index": {
          const { array, index } = element;
          const { kind, size } = types[array.type];
          if (kind === "OpenArrayType")
            return { ...element, index: below(index, 0, binary("add", OpenHigh(array, builtin.Int64), int(1))) };
          const bounds =
            kind === "ShortStringType" ? { low: 0n, high: BigInt(size - 1) } : declaredRange(types, array.type);
          return { ...element, index: inRange(index, bounds) };
        }
        case "ArrayElement": {
          const array = load(pin(placeOf(element.array)));
          return ArrayElement(array, below(element.index, 0, ArrayLength(array, builtin.Int64)), element.type);
        }
        case "StringElement": {
          const string = load(pin(placeOf(element.string)));
          return { ...element, string, index: below(element.index, 1, Length(string, builtin.Int64)) };
        }
        case "UniqueElement": {
          const string = pin(element.string);
          return { ...element, string, index: below(element.index, 1, Length(load(string), builtin.Int64)) };
        }
        // These have no index.
        case "Local":
        case "Referent":
        case "Outer":
        case "Global":
        case "ThreadGlobal":
        case "Constant":
        case "Materialized":
        case "Deref":
        case "Field":
        case "View":
          return element;
      }
    }

    return {
      Narrow: ({ value, type }) => convert(inRange(value, declaredRange(types, type)), type),
      Bounded({ element, type }) {
        const setUp: Stmt[] = [];
        const place = bounded(element, setUp);
        return setUp.length === 0 ? place : Deref(after(setUp, addressOf(place)), type);
      },
      Divide({ operator, left, right, type }) {
        const { bits, signed } = scalarAt(types, type);
        const nonZero = (value: Expr): Expr => compare("ne", value, int(0, type));
        const mayOverflow = signed && bits === 64 && rangeOf(types, left).low === lowestInt64;
        if (!mayOverflow) return Binary(operator, left, guarded(right, runErrors.divisionByZero, nonZero), type);

        const steps: Stmt[] = [];
        const [dividend, divisor] = [saved(editor, steps, "dividend", left), shared(editor, steps, "divisor", right)];
        const fits = check(compare("ne", dividend, int(lowestInt64)), runErrors.divisionByZero);
        steps.push(check(nonZero(divisor), runErrors.divisionByZero), If(compare("eq", divisor, int(-1)), fits, null));
        return after(steps, Binary(operator, dividend, divisor, type));
      },
      Overflowing({ operator, left, right, type }) {
        const name = operator === "add" ? "CheckedAdd" : operator === "sub" ? "CheckedSub" : "CheckedMul";
        return callRuntime(scalarAt(types, type).signed ? name : `${name}Unsigned`, byValue(left, right), type);
      },
    };
  },
});
