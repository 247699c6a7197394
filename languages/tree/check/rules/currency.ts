/** Amounts of Currency, which are Extendeds. */

import type { SomeRules } from "../checker.ts";
import { aReal, type Expectation } from "../representation.ts";

const anExtended: Expectation = { description: "an Extended", accepts: ({ scalar }) => scalar?.bits === 80 };

export const currencyRules = {
  ToCurrency(node, checker) {
    checker.expect("operand", node.value, aReal);
    checker.expect("result", node, anExtended);
  },
  FromCurrency(node, checker) {
    checker.expect("operand", node.value, anExtended);
    checker.expect("result", node, anExtended);
  },
  CurrencyBinary(node, checker) {
    checker.expect("left operand", node.left, anExtended);
    checker.expect("right operand", node.right, anExtended);
    checker.expect("result", node, anExtended);
  },
} satisfies SomeRules;
