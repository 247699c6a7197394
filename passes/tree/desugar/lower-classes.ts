/**
 * shape.Area(x)  =>  self := shape; (self^.table^.Area)(self, x)
 *
 * A class becomes a table of addresses, and a method an ordinary routine. The arguments are untouched, so one that is
 * passed by reference is still a place. This comes early, so that no pass that follows has to know about classes.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { classWords, interfaceWords } from "../../../languages/facts/classes.ts";
import {
  ByValue,
  Call,
  Cell,
  ClassFree,
  Deref,
  type Expr,
  Field,
  Indirect,
  type Place,
  RecordValue,
  type Stmt,
  Unary,
} from "../../../languages/generated/ClassFree.ts";
import type * as before from "../../../languages/generated/DescriptionFree.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { handledByParent } from "../../../languages/kit/language.ts";
import { after, bytesAfter, convert, load } from "../kit/build.ts";
import { describer } from "../kit/descriptors.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, saved } from "../kit/sharing.ts";
import { layOutClass } from "./class-tables.ts";

const { Pointer, Void } = builtin;

export const lowerClasses = rewritingPass({
  name: "lower-classes",
  summary: "Turns classes into method tables, and virtual calls into indirect ones.",
  to: ClassFree,
  optional: true,
  rules(context) {
    const { types, editor, rewrite } = context;
    const describe = describer(context, "fields");
    const wordSize = types[Pointer].size;
    const wordIn = (record: Place, name: string, offset: Quantity): Expr => load(Field(record, name, offset, Pointer));

    /** The method's code, and the Self to pass it. */
    function resolve(setUp: Stmt[], callee: before.Virtual | before.ThroughMethod): [Expr, Expr] {
      if (callee.kind === "ThroughMethod") {
        const method = pinned(editor, setUp, "method", rewrite(callee.method));
        return [wordIn(method, "Code", 0), wordIn(method, "Data", wordSize)];
      }
      const { dispatch, tableOffset, slot, name } = callee;
      const receiver = saved(editor, setUp, "receiver", convert(rewrite(callee.receiver), Pointer));
      const table = Deref(dispatch === "class" ? receiver : wordIn(Deref(receiver, Void), "table", tableOffset), Void);
      if (dispatch !== "interface") return [wordIn(table, name, (classWords.methods + slot) * wordSize), receiver];
      const offset = convert(wordIn(table, "offset", interfaceWords.offset * wordSize), builtin.Int64);
      return [
        wordIn(table, name, (interfaceWords.methods + slot) * wordSize),
        bytesAfter(receiver, Unary("neg", offset, offset.type)),
      ];
    }

    return {
      ClassTable: (table) => layOutClass(types, describe, table),
      Virtual: handledByParent,
      ThroughMethod: handledByParent,
      Call: {
        topDown({ callee, args, type }, descend) {
          if (callee.kind !== "Virtual" && callee.kind !== "ThroughMethod") return descend();
          const setUp: Stmt[] = [];
          const [code, self] = resolve(setUp, callee);
          return after(
            setUp,
            Call(Indirect(code), [ByValue(self), ...args.map((argument) => rewrite(argument))], type),
          );
        },
      },
      BindVirtual: {
        topDown({ method, type }) {
          if (method.kind !== "Virtual") throw new Error("only a virtual method needs binding");
          const setUp: Stmt[] = [];
          const [code, self] = resolve(setUp, method);
          return after(setUp, RecordValue([Cell(0, code), Cell(wordSize, self)], type));
        },
      },
    };
  },
});
