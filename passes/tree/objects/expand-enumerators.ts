/**
 * for x in c do S  =>  e := c.GetEnumerator; if e <> nil then try while e.MoveNext do begin x := e.Current; S end finally e.Free end
 *
 * An enumerator that is not an instance gets no test and no `try`: as in fpc, an object's destructor just follows the
 * loop. The pass comes before `lower-loops` and `lower-classes`, which deal with the loop and the calls that it makes.
 */
import {
  Assign,
  ByValue,
  EnumeratorFree,
  Evaluate,
  If,
  TryFinally,
  While,
} from "../../../languages/generated/EnumeratorFree.ts";
import { block, compare, evaluateRuntime, int, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const expandEnumerators = rewritingPass({
  name: "expand-enumerators",
  summary: "Turns `for in` over an enumerator into a `while` loop that disposes of it.",
  to: EnumeratorFree,
  optional: true,
  rules: () => ({
    Enumerate({ start, enumerator, moveNext, current, item, body, isInstance, destructor }) {
      const loop = While(moveNext, block(Assign(current, item), body));
      const begin = Assign(start, enumerator);
      if (!isInstance) return block(begin, loop, ...(destructor ? [Evaluate(destructor)] : []));
      const exists = compare("ne", load(enumerator), int(0, enumerator.type));
      const free = evaluateRuntime("TObject.Free", ByValue(load(enumerator)));
      return block(begin, If(exists, TryFinally(loop, free), null));
    },
  }),
});
