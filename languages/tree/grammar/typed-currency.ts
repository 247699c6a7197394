import { oneOf, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/**
 * A Currency variable is an Int64 that counts ten-thousandths. An expression holds that count in an Extended, called an
 * amount here, which is rounded only when it is stored. These forms are checked steps of a formula on reals.
 */
export const currency: Sorts<Runs> = {
  Expr: {
    ToCurrency: operation(["fault"], "A real as an amount. It is scaled in the real's own precision.", {
      value: "Expr",
      type: "type",
    }),
    FromCurrency: operation(["fault"], "The Extended that an amount stands for.", { value: "Expr", type: "type" }),
    CurrencyBinary: operation(["fault"], "The sum, difference, product or quotient of two amounts, as an amount.", {
      operator: oneOf("CurrencyOperator", "add", "sub", "mul", "div"),
      left: "Expr",
      right: "Expr",
      type: "type",
    }),
  },
};
