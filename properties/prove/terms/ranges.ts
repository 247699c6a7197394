/** Bounds on a term's value that follow from its operands' bounds. */
import type { Range, Shape } from "./term.ts";

const fullRanges: Range[] = [];

export function fullRange(width: number): Range {
  fullRanges[width] ??= { least: -(1n << BigInt(width - 1)), greatest: (1n << BigInt(width - 1)) - 1n };
  return fullRanges[width];
}

export const within = (inner: Range, outer: Range): boolean =>
  inner.least >= outer.least && inner.greatest <= outer.greatest;

export const fitsSigned = (range: Range, width: number): boolean => within(range, fullRange(width));

export const fitsUnsigned = (range: Range, width: number): boolean =>
  range.least >= 0n && range.greatest < 1n << BigInt(width);

/** The bounds on the same bits read without a sign. */
export function unsignedRange({ least, greatest, width }: Range & { readonly width: number }): Range {
  const modulus = 1n << BigInt(width);
  if (least >= 0n) return { least, greatest };
  return greatest < 0n ? { least: least + modulus, greatest: greatest + modulus } : upTo(modulus - 1n);
}

/** Of a sum that does not wrap. */
export function exactSum({ operands, factors, constant }: Shape): Range {
  let [least, greatest] = [constant, constant];
  operands.forEach((operand, index) => {
    const factor = factors[index];
    least += factor * (factor > 0n ? operand.least : operand.greatest);
    greatest += factor * (factor > 0n ? operand.greatest : operand.least);
  });
  return { least, greatest };
}

const upTo = (greatest: bigint): Range => ({ least: 0n, greatest });
const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const overlapOf = (a: Range, b: Range): Range => ({
  least: max(a.least, b.least),
  greatest: min(a.greatest, b.greatest),
});
export const hullOf = (...values: bigint[]): Range => ({ least: values.reduce(min), greatest: values.reduce(max) });

/** Of a sum that holds `x - d * (x div d)`, which is how a remainder is written, if that keeps it from wrapping. */
function withRemainder(shape: Shape): Range | undefined {
  const { operands, factors, constant } = shape;
  const at = operands.findIndex(({ operator }) => operator === "udiv" || operator === "sdiv");
  if (at < 0) return undefined;
  const [x, { operator, constant: d }] = operands[at].operands;
  if (operator !== "constant" || d <= 0n || factors[at] !== -d) return undefined;
  const parts: Pick<Shape, "operands" | "factors" | "constant"> =
    x.operator === "sum" ? x : { operands: [x], factors: [1n], constant: 0n };
  if (!parts.operands.every((part, index) => factors[operands.indexOf(part)] === parts.factors[index]))
    return undefined;
  const others = factors.map((factor, index) =>
    index === at || parts.operands.includes(operands[index]) ? 0n : factor,
  );
  const rest = exactSum({ ...shape, factors: others, constant: constant - parts.constant });
  const mayBeNegative = operands[at].operator === "sdiv" && x.least < 0n;
  const range = { least: rest.least + (mayBeNegative ? 1n - d : 0n), greatest: rest.greatest + d - 1n };
  return fitsSigned(range, shape.width) ? range : undefined;
}

export function rangeOf(shape: Shape): Range {
  const exact = exactRange(shape);
  return exact && fitsSigned(exact, shape.width) ? exact : fullRange(shape.width);
}

/** Of the result before it wraps, where anything is known. */
function exactRange(shape: Shape): Range | undefined {
  const { operator, width, operands, constant } = shape;
  const [a, b, c] = operands;
  const count = b?.operator === "constant" ? b.constant & BigInt(width - 1) : undefined;
  switch (operator) {
    case "constant":
      return { least: constant, greatest: constant };
    case "sum":
      return withRemainder(shape) ?? exactSum(shape);
    case "mul":
      return hullOf(a.least * b.least, a.least * b.greatest, a.greatest * b.least, a.greatest * b.greatest);
    case "sdiv":
      if (b.least > 0n) return hullOf(0n, a.least / b.least, a.greatest / b.least);
      return hullOf(a.least, -a.least, a.greatest, -a.greatest);
    case "udiv":
      return upTo(unsignedRange(a).greatest / max(unsignedRange(b).least, 1n));
    case "srem":
      return hullOf(0n, a.least, a.greatest);
    case "urem":
      return upTo(min(unsignedRange(a).greatest, unsignedRange(b).greatest));
    case "and":
      return upTo(min(unsignedRange(a).greatest, unsignedRange(b).greatest));
    case "or":
    case "xor":
      return upTo((1n << BigInt(max(unsignedRange(a).greatest, unsignedRange(b).greatest).toString(2).length)) - 1n);
    case "shr":
      return upTo(unsignedRange(a).greatest >> (count ?? 0n));
    case "sar":
      return count === undefined ? hullOf(0n, a.least, a.greatest) : hullOf(a.least >> count, a.greatest >> count);
    case "sext":
    case "low":
      return a;
    case "zext":
      return unsignedRange(a);
    case "if":
      return hullOf(b.least, b.greatest, c.least, c.greatest);
    default:
      return undefined;
  }
}
