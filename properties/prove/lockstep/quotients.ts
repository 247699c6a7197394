/** A pass may expand a division in a way that is right only for the dividends that a path allows. */
import { coneOf } from "../smt/cone.ts";
import type { Path } from "../symbolic/path.ts";
import { rangeOn } from "../symbolic/path-ranges.ts";
import { expandedExtension } from "../terms/polynomials.ts";
import { within } from "../terms/ranges.ts";
import { times } from "../terms/sums.ts";
import { isConstant, isValueTerm, type Range, type Term } from "../terms/term.ts";
import { extend } from "../terms/widths.ts";
import type { Oracle } from "./oracle.ts";

/** An expansion has no more terms than this above its dividend. */
const maxTerms = 12;

/** The term with another in the place of one of its parts, if it has that part. */
function replaced(whole: Term, part: Term, by: Term): Term | undefined {
  const { terms, opened } = coneOf(
    [whole],
    (term) => term.id > part.id && term.operator !== "load" && isValueTerm(term),
    maxTerms,
  );
  const rebuilt = new Map([[part, by]]);
  for (const term of terms.filter(
    (each) => opened.has(each) && each.operands.some((operand) => operand.id >= part.id),
  )) {
    const operands = term.operands.map((operand) => rebuilt.get(operand) ?? operand);
    if (term.operands.some((operand) => rebuilt.has(operand)))
      rebuilt.set(term, term.table.make(term.operator, term.width, operands, term));
  }
  return rebuilt.get(whole);
}

/**
 * Whether a value is `x * m shr s`, with `m` the least for which that is never less than `x div d`, and small enough a
 * dividend that it is never more. The excess grows with `x` and with its remainder, so two dividends decide that.
 */
function isScaledQuotient(value: Term, [x, { constant: d }]: readonly Term[], { least, greatest }: Range): boolean {
  const [product, count] = value.operands;
  if (value.operator !== "shr" || !isConstant(count) || least < 0n || d <= 0n) return false;
  const scale = 1n << (count.constant & BigInt(value.width - 1));
  const m = (scale + d - 1n) / d;
  const wide = x.width === value.width ? [x] : [extend("sext", x, 64), extend("zext", x, 64), expandedExtension(x)];
  const worst = [greatest, greatest - (greatest % d) - 1n].filter((each) => each >= 0n);
  const isExact = worst.every((each) => (each * m) / scale === each / d) && greatest * m < 1n << BigInt(value.width);
  return isExact && wide.some((each) => times(each, m) === product);
}

/** Whether a value equals a quotient for every dividend in the range that the path leaves, if there is one. */
export function isQuotientOn(path: Path | undefined, quotient: Term, value: Term, oracle: Oracle): boolean {
  const { table } = quotient;
  const { operands } = quotient.operator.endsWith("ext") ? quotient.operands[0] : quotient;
  const [dividend] = operands;
  if (value.width !== quotient.width) return false;
  const range = path ? rangeOn(path, dividend) : dividend;
  if (isScaledQuotient(value, operands, range)) return true;
  if (within(dividend, range)) return false;
  const { least, greatest } = range;
  const any = table.remember(`any ${dividend.width} ${least} ${greatest}`, () =>
    table.unknown(dividend.width, { least, greatest }),
  );
  const [a, b] = [quotient, value].map((term) => replaced(term, dividend, any));
  return a !== undefined && b !== undefined && oracle.areEqual(a, b);
}
