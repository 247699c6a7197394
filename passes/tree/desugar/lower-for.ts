/**
 * for i := a to b do S  =>  if a <= b then begin i := a - 1; repeat i := i + 1; S until i >= b end
 *
 * Starting one early costs one branch a round, and the counter never has to pass the last value of its type.
 * A `for ... in` is first a count over its collection.
 *
 * This comes before `lower-loops`, which takes the `repeat` apart, and before the passes for sets and strings, whose
 * forms a `for ... in` is written with.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isHandle } from "../../../languages/facts/representation.ts";
import {
  ArrayElement,
  ArrayLength,
  Assign,
  Block,
  type Expr,
  Finalize,
  ForFree,
  If,
  In,
  Index,
  Length,
  OpenHigh,
  type Place,
  Repeat,
  ShortLength,
  type Stmt,
  StringElement,
} from "../../../languages/generated/ForFree.ts";
import { binary, block, compare, convert, int, load } from "../kit/build.ts";
import { declaredRange, typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, placeOf, saved } from "../kit/sharing.ts";

const collections = [
  "StringType",
  "DynamicArrayType",
  "ShortStringType",
  "OpenArrayType",
  "SetType",
  "ArrayType",
] as const;

export const lowerFor = rewritingPass({
  name: "lower-for",
  summary: "Turns counting loops and for-in loops into `repeat` loops.",
  to: ForFree,
  rules({ types, editor }) {
    function count(counter: Place, from: Expr, to: Expr, downward: boolean, body: Stmt): Stmt {
      const setUp: Stmt[] = [];
      const first = saved(editor, setUp, "first", from);
      const last = saved(editor, setUp, "last", to);
      const one = int(1, counter.type);
      const step = Assign(binary(downward ? "sub" : "add", load(counter), one), counter);
      const rounds = block(
        Assign(binary(downward ? "add" : "sub", first, one), counter),
        Repeat(block(step, body), compare(downward ? "le" : "ge", load(counter), last)),
      );
      return Block([...setUp, If(compare(downward ? "ge" : "le", first, last), rounds, null)]);
    }

    function overElements(item: Place, collection: Place, body: Stmt): Stmt {
      const type = typeAs(types, collection.type, ...collections);
      const counter = editor.newLocal("position", builtin.Int64);
      const [whole, at] = [load(collection), load(counter)];
      const over = (first: Expr, last: Expr, element: Place): Stmt =>
        count(counter, first, last, false, block(Assign(load(element), item), body));
      switch (type.kind) {
        case "StringType":
          return over(int(1), Length(whole, builtin.Int64), StringElement(whole, at, type.element));
        case "DynamicArrayType":
          return over(
            int(0),
            binary("sub", ArrayLength(whole, builtin.Int64), int(1)),
            ArrayElement(whole, at, type.element),
          );
        case "ShortStringType":
          return over(
            int(1),
            convert(ShortLength(whole, builtin.Byte), builtin.Int64),
            Index(collection, at, builtin.Char),
          );
        case "OpenArrayType":
          return over(int(0), OpenHigh(collection, builtin.Int64), Index(collection, at, type.element));
        case "SetType": {
          const visit = block(Assign(convert(at, item.type), item), body);
          return count(
            counter,
            int(type.first),
            int(type.first + 8 * type.size - 1),
            false,
            If(In(at, whole, builtin.Boolean), visit, null),
          );
        }
        case "ArrayType": {
          const { low, high } = declaredRange(types, collection.type);
          const [first, last] = [low, high].map((bound) => int(BigInt.asIntN(64, bound)));
          return over(first, last, Index(collection, at, type.element));
        }
      }
    }

    return {
      For: ({ counter, first, last, downward, body }) => count(counter, first, last, downward, body),
      ForIn({ item, collection, body }) {
        const setUp: Stmt[] = [];
        const type = types[collection.type];
        // The body may assign to a string of any kind, a dynamic array or a set; the loop goes on over the value that it had.
        const value =
          isHandle(type) || type.kind === "SetType" || type.kind === "ShortStringType"
            ? saved(editor, setUp, "collection", collection)
            : collection;
        const place = pinned(editor, setUp, "collection", placeOf(value));
        return Block([...setUp, overElements(item, place, body), ...(isHandle(type) ? [Finalize(place)] : [])]);
      },
    };
  },
});
