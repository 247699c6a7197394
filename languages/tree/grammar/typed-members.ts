import { form, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";
import { dispatch } from "./typed-objects.ts";

/** The receiver is the accessor's Self, if it takes one. `index` is the constant that the property declares. */
const access = { name: "string", receiver: "Expr?", method: "Method", indices: "Argument*", index: "Argument?" };

/** Constructs that run the methods of a type without naming them: properties, enumerators and operators. */
export const members: Sorts<Runs> = {
  Method: {
    NamedMethod: form("A routine that is known by its symbol.", { name: "symbol" }),
    TableMethod: form("The nth method in Self's table, which is found as for a `Virtual` callee.", {
      dispatch,
      tableOffset: "int",
      slot: "int",
      name: "string",
    }),
  },
  Place: {
    PropertyField: operation([], "A property that is stored: the part of `owner` that the path leads to.", {
      name: "string",
      owner: "Place",
      path: "Selector*",
      type: "type",
    }),
  },
  Selector: {
    FieldSelector: form("A field of a record.", { name: "string", offset: "int", type: "type" }),
    ElementSelector: form("An element of a static array.", { index: "int", type: "type" }),
  },
  Expr: {
    ReadProperty: operation(["call"], "What a property's getter gives for the indices.", { ...access, type: "type" }),
    ApplyOperator: operation(
      ["call"],
      "An overloaded operator or conversion. If `negated`, the Boolean opposite: a type with `=` has `<>` too.",
      { operator: "string", callee: "Callee", args: "Argument*", negated: "boolean", type: "type" },
    ),
  },
  Stmt: {
    WriteProperty: operation(["call"], "Gives a property's setter the indices, then the value.", {
      ...access,
      value: "Argument",
    }),
    Enumerate: operation(
      ["call"],
      "Puts `start` in the enumerator, and assigns `current` to the item while `moveNext` holds. However the loop ends, an instance is freed. An object's destructor follows the loop. A nil instance is empty.",
      {
        start: "Expr",
        enumerator: "Place",
        moveNext: "Expr",
        current: "Expr",
        item: "Place",
        body: "Stmt",
        isInstance: "boolean",
        destructor: "Expr?",
      },
    ),
  },
};
