/** InitializeArray, FinalizeArray and CopyArray, for a type that the call names as `TypeInfo(T)`. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, temporary } from "../../../shared/building/nodes.ts";
import { unsupported } from "../../../shared/errors.ts";
import { Int64 } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { asValue, evaluate, meaningOf } from "./expression.ts";

function describedType(cx: Context, name: string, node: syntax.Expr): Type {
  const isTypeInfo = node.kind === "Call" && node.callee.kind === "Name" && /^typeinfo$/i.test(node.callee.name);
  if (!isTypeInfo || node.args.length !== 1)
    return unsupported(`${name} with a type that is not written as TypeInfo(T)`);
  const meaning = meaningOf(cx, node.args[0]);
  return (meaning.kind === "type" ? meaning : asValue(cx, meaning, node.span, true)).type;
}

/** The arguments are pointers to rows of values, their type and their number. The action gets a value of each row. */
export const onRows =
  (name: string, action: (...values: tree.Place[]) => tree.Stmt) =>
  (cx: Context, args: readonly syntax.Expr[]): tree.Stmt => {
    const [information, count] = args.slice(-2);
    const type = describedType(cx, name, information);
    const index = temporary(cx, "index", Int64);
    const steps: tree.Stmt[] = [];
    const values = args.slice(0, -2).map((pointer) => {
      const first = temporary(cx, "first", cx.words.Pointer);
      steps.push(tree.Assign(coerce(cx, evaluate(cx, pointer), first.type), first.place));
      return tree.Deref(tree.Advance(exprOf(cx, first), exprOf(cx, index), type.size, builtin.Pointer), cx.id(type));
    });
    const last = tree.Binary("sub", coerce(cx, evaluate(cx, count), Int64), int64(1), builtin.Int64);
    const each = cx.isManaged(type) ? action(...values) : tree.Block([]);
    return tree.Block([...steps, tree.For(index.place, int64(0), last, false, each)]);
  };
