/**
 * a *{Currency} b  =>  a * b / 10000
 * a /{Currency} b  =>  a / b * 10000
 *
 * An amount counts ten-thousandths, so a product has that scale twice, and a quotient has lost it. The steps are in
 * fpc's order, since each one rounds. The pass comes before `insert-real-checks`, which takes them as one formula.
 */
import { currencyScale } from "../../../languages/facts/numbers.ts";
import { CurrencyFree, Divide, type Expr, Overflowing, Real } from "../../../languages/generated/CurrencyFree.ts";
import { convert } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const scaledUp = (value: Expr): Expr => Overflowing("mul", value, Real(currencyScale, value.type), value.type);
const scaledDown = (value: Expr): Expr => Divide("div", value, Real(currencyScale, value.type), value.type);

export const scaleCurrency = rewritingPass({
  name: "scale-currency",
  summary: "Turns arithmetic on Currency into arithmetic on reals, with the scale written out.",
  to: CurrencyFree,
  optional: true,
  rules: () => ({
    ToCurrency: ({ value, type }) => convert(scaledUp(value), type),
    FromCurrency: ({ value }) => scaledDown(value),
    CurrencyBinary({ operator, left, right, type }) {
      if (operator === "div") return scaledUp(Divide(operator, left, right, type));
      const result = Overflowing(operator, left, right, type);
      return operator === "mul" ? scaledDown(result) : result;
    },
  }),
});
