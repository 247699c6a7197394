/**
 * list[i] := box.Left  =>  list.Put(i, box^.Corners[0].X)
 * box.Width            =>  box.GetSide(2), for a property declared with `index 2`
 *
 * A stored property becomes its field, and any other a call. The pass comes before `remove-with`, which can then see
 * that such a field needs no pointer, and before `lower-classes`, which deals with virtual accessors.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import type * as before from "../../../languages/generated/OperatorFree.ts";
import {
  type Argument,
  Call,
  Direct,
  Evaluate,
  type Expr,
  Field,
  Index,
  type Method,
  type Place,
  PropertyFree,
  type Stmt,
} from "../../../languages/generated/PropertyFree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { after, int } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { saved } from "../kit/sharing.ts";
import { callMethod } from "./call-method.ts";

interface Access {
  readonly receiver: Expr | null;
  readonly method: Method;
  readonly indices: readonly Argument[];
  readonly index: Argument | null;
}

const select = (whole: Place, selector: before.Selector): Place =>
  selector.kind === "FieldSelector"
    ? Field(whole, selector.name, selector.offset, selector.type)
    : Index(whole, int(selector.index), selector.type);

export const expandProperties = rewritingPass({
  name: "expand-properties",
  summary: "Turns each property into its field, or into a call of its getter or setter.",
  to: PropertyFree,
  optional: true,
  rules({ editor }) {
    function callAccessor({ receiver, method, indices, index }: Access, value: Argument[], type: TypeId): Expr {
      const args = [...indices, ...(index ? [index] : []), ...value];
      if (!receiver) return Call(Direct(method.name), args, type);
      // A call empties its `out` arguments first of all, but Self must be found before that.
      const setUp: Stmt[] = [];
      const empties =
        method.kind === "NamedMethod" && args.some(({ kind }) => kind === "ByOut" || kind === "OutElements");
      const self = empties ? saved(editor, setUp, "receiver", receiver) : receiver;
      return after(setUp, callMethod(method, self, args, type));
    }
    return {
      PropertyField: ({ owner, path }) => path.reduce(select, owner),
      ReadProperty: (read) => callAccessor(read, [], read.type),
      WriteProperty: (write) => Evaluate(callAccessor(write, [write.value], builtin.Void)),
    };
  },
});
