/** Extensions and truncations. A truncation moves in towards the leaves, so that wide and narrow arithmetic meet. */
import { and, bitwise, choose } from "./bits.ts";
import { folded } from "./compute.ts";
import { lanesOf } from "./lanes.ts";
import { load } from "./memory.ts";
import { fitsSigned, fitsUnsigned } from "./ranges.ts";
import { multiply, ordered, subtract, sum } from "./sums.ts";
import { isConstant, type Term } from "./term.ts";

export type Extension = "sext" | "zext";

/** The two are the same for what is not negative, and are then written as `zext`. */
const usual = (how: Extension, value: Term): Extension => (value.least >= 0n ? "zext" : how);

const extensionKey = (how: Extension, value: Term, width: number): string =>
  `${usual(how, value)} ${value.id} ${width}`;

export function extend(how: Extension, value: Term, width: number): Term {
  if (value.width === width) return value;
  const { operator, operands, table } = value;
  return table.remember(extensionKey(how, value, width), () =>
    operator === "zext" || operator === how
      ? extend(operator, operands[0], width)
      : folded(usual(how, value), width, [value]),
  );
}

export function low(value: Term, width: number): Term {
  if (value.width === width) return value;
  const { table } = value;
  return table.remember(`low ${value.id} ${width}`, () => {
    const narrow = truncated(value, width);
    // The truncation is no longer at the top of the term, so note here what undoes it.
    if (fitsSigned(value, width)) table.remember(extensionKey("sext", narrow, value.width), () => value);
    if (fitsUnsigned(value, width)) table.remember(extensionKey("zext", narrow, value.width), () => value);
    return narrow;
  });
}

function truncated(value: Term, width: number): Term {
  const { operator, operands } = value;
  const [a, b, c] = operands;
  switch (operator) {
    case "sext":
    case "zext":
      return a.width < width ? extend(operator, a, width) : low(a, width);
    case "low":
      return low(a, width);
    case "shr": {
      const lane = a.operator === "join" && isConstant(b) ? Number(b.constant) / width : undefined;
      return (lane !== undefined && width >= 8 && lanesOf(a, width)[lane]) || folded("low", width, [value]);
    }
    case "join":
      return a.width >= width ? low(a, width) : folded("low", width, [value]);
    case "sum":
      return sum(
        operands.map((operand, index) => [value.factors[index], low(operand, width)]),
        value.constant,
      );
    case "mul":
      return multiply(low(a, width), low(b, width));
    case "and":
    case "or":
    case "xor":
      return bitwise(operator, low(a, width), low(b, width));
    case "load":
      return load(a, b, width);
    case "if":
      return choose(a, low(b, width), low(c, width));
    default:
      return folded("low", width, [value]);
  }
}

/** By how much a counter has moved, if by a constant. It may wrap at fewer bits than its register has. */
export function stepBetween(first: Term, second: Term): bigint | undefined {
  const widths = [64, 32, 16, 8].filter((width) => width <= first.width);
  return widths.map((width) => subtract(low(second, width), low(first, width))).find(isConstant)?.constant;
}

export const resize = (how: Extension, value: Term, width: number): Term =>
  width < value.width ? low(value, width) : extend(how, value, width);

/** `and`, worked out at the least width that its constant fits. A mask of a byte is then an extension like any other. */
export function masked(left: Term, right: Term): Term {
  const [value, mask] = ordered(left, right);
  const whole = and(value, mask);
  const width = isConstant(mask) && [8, 16, 32].find((each) => each < value.width && fitsUnsigned(mask, each));
  if (!width || whole === value) return whole;
  return extend("zext", and(low(value, width), low(mask, width)), value.width);
}
