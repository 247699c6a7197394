import { oneOf, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";
import { relation } from "./typed-expressions.ts";

const wide = ["Int64", "QWord", "Double", "Date", "Currency", "Boolean", "String", "OleStr", "Unknown"] as const;

/**
 * A Variant is a managed record that says at run time what it holds, and that decides what an operation on it does.
 * `String` is a narrow string, `OleStr` a wide one, and `Unknown` an interface. An integer of any size is given as an
 * Int64. A form that gives a Variant is received by a variable, as a function's result is.
 */
export const variants: Sorts<Runs> = {
  Expr: {
    ToVariant: operation(["call"], "A new Variant that holds a value.", {
      varType: oneOf("VarType", "ShortInt", "Byte", "SmallInt", "Word", "Integer", "LongWord", ...wide),
      value: "Expr",
      type: "type",
    }),
    FromVariant: operation(
      ["call"],
      "What a Variant holds, converted. It raises an exception if that has no meaning.",
      {
        varType: oneOf("WideVarType", ...wide),
        variant: "Place",
        type: "type",
      },
    ),
    VariantUnary: operation(["call"], "The negation or complement of a Variant, as a new one.", {
      operator: oneOf("VariantUnaryOperator", "neg", "not"),
      variant: "Place",
      type: "type",
    }),
    VariantBinary: operation(["call"], "Converts two Variants to a type that suits both, and gives a new one.", {
      operator: oneOf(
        "VariantOperator",
        ...(["add", "sub", "mul", "realDiv", "div", "mod", "shl", "shr", "and", "or", "xor", "power"] as const),
      ),
      left: "Place",
      right: "Place",
      type: "type",
    }),
    VariantCompare: operation(["call"], "Converts two Variants to a type that suits both, and compares them.", {
      relation,
      left: "Place",
      right: "Place",
      type: "type",
    }),
  },
};
