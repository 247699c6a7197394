/**
 * The algebraic rules, for each type and operator. The first that matches is used. An operation on constants alone has
 * been folded before any is tried. The functions here only spell the table out: no rule holds code.
 */
import type { Relation, ValueType } from "../../../../languages/generated/Ssa.ts";
import { cells, isReal, mirrored, negated, unsigned, widthOf } from "../../../../languages/graph/values.ts";
import {
  binary,
  type Compare,
  type Convert,
  ceiling,
  compare,
  convert,
  literal,
  log2,
  type Rule,
  rule,
  type Term,
  type Variable,
  variable,
  variablesOf,
} from "./terms.ts";

const integerTypes = ["i32", "i64"] as const;
const associative = ["add", "mul", "and", "or", "xor"] as const;
const shifts = ["shl", "shr", "sar"] as const;
const extensions = ["sext32", "zext32"] as const;
const realRelations: readonly Relation[] = ["eq", "ne", "lt", "le", "gt", "ge"];
const relations: readonly Relation[] = [...realRelations, "ult", "ule", "ugt", "uge"];

const narrow = variablesOf("i32");
const wide = variablesOf("i64");
const wrap = (value: Term): Convert => convert("wrap", "i32", value);
const extend = (how: "sext32" | "zext32", value: Term): Convert => convert(how, "i64", value);

/** That only so many low bits of a variable may be set. */
const fits = (value: Variable, bits: number): Compare => compare(binary(ceiling(value), "shr", bits), "eq", 0);

/** A constant ends up on the right, and subtracting one becomes adding, so that the other rules need only one shape. */
function arithmetic(type: ValueType): Rule[] {
  const { x, y, c, d } = variablesOf(type);
  const zero = literal(type, 0);
  return [
    ...associative.flatMap((op) => [
      rule(`${op}-commutes`, binary(c, op, x), binary(x, op, c)),
      rule(`${op}-associates`, binary(binary(x, op, c), op, d), binary(x, op, binary(c, op, d))),
    ]),
    ...(["add", "or", "xor", ...shifts] as const).map((op) => rule(`${op}-zero`, binary(x, op, 0), x)),
    ...(["mul", "and"] as const).map((op) => rule(`${op}-zero`, binary(x, op, 0), zero)),
    ...(["sub", "xor"] as const).map((op) => rule(`${op}-itself`, binary(x, op, x), zero)),
    ...(["and", "or"] as const).map((op) => rule(`${op}-itself`, binary(x, op, x), x)),
    rule("sub-constant", binary(x, "sub", c), binary(x, "add", binary(zero, "sub", c))),
    rule(
      "mul-power-of-two",
      binary(x, "mul", c),
      binary(x, "shl", log2(c)),
      compare(binary(literal(type, 1), "shl", log2(c)), "eq", c),
    ),
    rule("and-clears-nothing", binary(x, "and", c), x, compare(binary(c, "and", ceiling(x)), "eq", ceiling(x))),
    // Counts are modulo the width anyway.
    ...shifts.map((op) =>
      rule(`${op}-masked-count`, binary(x, op, binary(y, "and", widthOf(type) - 1)), binary(x, op, y)),
    ),
  ];
}

function comparisons(type: ValueType): Rule[] {
  const { x, c } = variablesOf(type);
  const zero = literal(type, 0);
  const isNotNegative = compare(ceiling(x), "ge", 0);
  return relations.flatMap((relation) => {
    const atZero = compare(zero, relation, c);
    return [
      rule(`${relation}-itself`, compare(x, relation, x), compare(zero, relation, zero)),
      rule(`${relation}-mirrors`, compare(c, relation, x), compare(x, mirrored[relation], c)),
      // (x and 7) < 8. This removes the checks on an index that was masked, or loaded from a byte.
      rule(
        `${relation}-by-range`,
        compare(x, relation, c),
        atZero,
        isNotNegative,
        relation === "eq" || relation === "ne"
          ? compare(c, "ugt", ceiling(x))
          : compare(atZero, "eq", compare(ceiling(x), relation, c)),
      ),
    ];
  });
}

/** A comparison's 1 or 0, compared with zero. Because of NaNs, a comparison of reals has no opposite. */
function testedComparisons(type: ValueType): Rule[] {
  const { x, y } = variablesOf(type);
  return (isReal(type) ? realRelations : relations).flatMap((relation) => {
    const test = compare(x, relation, y);
    const isTrue = rule(`${relation}-is-true`, compare(test, "ne", 0), test);
    if (isReal(type)) return [isTrue];
    return [isTrue, rule(`${relation}-is-false`, compare(test, "eq", 0), compare(x, negated[relation], y))];
  });
}

/** Pascal computes in 64 bits and stores in 32, so much of what it extends need not be. */
function narrowing(how: "sext32" | "zext32"): Rule[] {
  const { x, y } = narrow;
  const { c } = wide;
  const extended = extend(how, x);
  return [
    rule(`wrap-${how}`, wrap(extended), x),
    rule(`${how}-wrap`, extend(how, wrap(wide.x)), wide.x, fits(wide.x, how === "sext32" ? 31 : 32)),
    // The low bits of these depend only on the low bits of their operands.
    ...([...associative, "sub"] as const).flatMap((op) => [
      rule(`wrap-${how}-${op}-constant`, wrap(binary(extended, op, c)), binary(x, op, wrap(c))),
      ...extensions.map((other) =>
        rule(`wrap-${how}-${op}-${other}`, wrap(binary(extended, op, extend(other, y))), binary(x, op, y)),
      ),
    ]),
    rule(`wrap-${how}-shl`, wrap(binary(extended, "shl", c)), binary(x, "shl", wrap(c)), compare(c, "ult", 32)),
    // Both extensions keep the unsigned order, and sext32 the signed order too.
    ...relations.flatMap((relation) => {
      const narrowed = how === "sext32" ? relation : unsigned[relation];
      return [
        rule(`${relation}-${how}`, compare(extended, relation, extend(how, y)), compare(x, narrowed, y)),
        rule(
          `${relation}-${how}-constant`,
          compare(extended, relation, c),
          compare(x, narrowed, wrap(c)),
          compare(extend(how, wrap(c)), "eq", c),
        ),
      ];
    }),
  ];
}

/**
 * Many processors divide 64 bits far more slowly than 32. The one pair of LongInts on which the widths differ is
 * Low(LongInt) and -1, so it is enough that either operand is not negative.
 */
function narrowDivisions(op: "sdiv" | "srem"): Rule[] {
  const { x, y } = wide;
  const divide = (left: Term, right: Term): Term => extend("sext32", binary(left, op, right));
  return [
    rule(`${op}-small-by-small`, binary(x, op, y), divide(wrap(x), wrap(y)), fits(x, 31), fits(y, 31)),
    rule(`${op}-small-by-sext32`, binary(x, op, extend("sext32", narrow.y)), divide(wrap(x), narrow.y), fits(x, 31)),
    rule(`${op}-sext32-by-small`, binary(extend("sext32", narrow.x), op, y), divide(narrow.x, wrap(y)), fits(y, 31)),
  ];
}

/** Extending a byte or a word that is in range already. */
function smallExtensions(cell: "i8" | "u8" | "i16" | "u16"): Rule[] {
  const { x } = narrow;
  const { size, extension: how } = cells[cell];
  if (how === null) return [];
  const [loaded, extended] = [variable("i32", 0, cell), convert(how, "i32", x)];
  return [
    rule(`${how}-twice`, convert(how, "i32", extended), extended),
    rule(`${how}-loaded`, convert(how, "i32", loaded), loaded),
    rule(`${how}-in-range`, extended, x, fits(x, cell.startsWith("i") ? 8 * size - 1 : 8 * size)),
  ];
}

function reals(type: ValueType, integer: ValueType, fractionBits: number): Rule[] {
  const { x, c } = variablesOf(type);
  const bits = variablesOf(integer).x;
  return [
    rule("bits-frombits", convert("bits", integer, convert("frombits", type, bits)), bits),
    rule("frombits-bits", convert("frombits", type, convert("bits", integer, x)), x),
    // Only a power of two has an exact reciprocal.
    rule(
      "fdiv-power-of-two",
      binary(x, "fdiv", c),
      binary(x, "mul", binary(literal(type, 1), "fdiv", c)),
      compare(c, "gt", 1),
      compare(c, "lt", 2 ** 53),
      compare(binary(convert("bits", integer, c), "and", 2 ** fractionBits - 1), "eq", 0),
    ),
  ];
}

const at = (type: ValueType, some: Rule[]): Rule[] => some.map((each) => ({ ...each, name: `${each.name}.${type}` }));

export const rules: readonly Rule[] = [
  ...integerTypes.flatMap((type) => at(type, [...arithmetic(type), ...comparisons(type)])),
  ...([...integerTypes, "f32", "f64", "f80"] as const).flatMap((type) => at(type, testedComparisons(type))),
  ...extensions.flatMap(narrowing),
  // Zero extension is free on most machines.
  rule("sext32-not-negative", extend("sext32", narrow.x), extend("zext32", narrow.x), fits(narrow.x, 31)),
  ...(["sdiv", "srem"] as const).flatMap(narrowDivisions),
  ...(["i8", "u8", "i16", "u16"] as const).flatMap(smallExtensions),
  ...at("f32", reals("f32", "i32", 23)),
  ...at("f64", reals("f64", "i64", 52)),
];
