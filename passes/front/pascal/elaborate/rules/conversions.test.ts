import { expect, test } from "vitest";
import { computed, integer, list, literal, ordinal } from "../../../shared/constants/values.ts";
import { arrayOf, setOf, subrangeOf } from "../../../shared/types/layout.ts";
import * as std from "../../../shared/types/standard.ts";
import { ruleFor } from "./conversions.ts";
import { cost } from "./ranks.ts";

const words = new std.WordTypes(8);
const dialect = (switches = {}) => ({ words, inRuntime: false, switches: { modeSwitches: [], ...switches } });
const of = (type) => computed(null, type);
const rank = (value, to, switches?) => ruleFor(value, to)?.rank(value.type, to, value, dialect(switches)) ?? cost.never;
const best = (value, types, switches?) =>
  types.toSorted((a, b) => rank(value, a, switches) - rank(value, b, switches)).map(({ name }) => name);

test("an integer prefers the nearest type that holds it, then one that does not, then a real", () => {
  const order = best(of(std.Word), [std.Double, std.Byte, std.Int64, std.Single, std.LongInt]);
  expect(order).toEqual(["LongInt", "Int64", "Byte", "Single", "Double"]);
});

test("{$H} decides which string a literal prefers", () => {
  const types = [std.ShortString, words.AnsiString];
  expect(best(literal("ab", std.Char), types, { longStrings: true })[0]).toBe("AnsiString");
  expect(best(literal("ab", std.Char), types, { longStrings: false })[0]).toBe("ShortString");
});

test("the source's kind picks the method, and the rank says whether it applies", () => {
  const PChar = words.pointerTo(std.Char);
  const from = (low) => of(arrayOf(subrangeOf(std.Byte, low, 9), std.Char));
  const methods = [from(0), literal("ab", std.Char), ordinal(0, words.Nil)].map(
    (value) => ruleFor(value, PChar).method,
  );
  expect(methods).toEqual(["firstElement", "textPointer", "sameAddress"]);
  expect(rank(from(0), PChar, { extendedSyntax: true })).toBe(cost.easy);
  expect(rank(from(1), PChar, { extendedSyntax: true })).toBe(cost.never);
  expect(ruleFor(of(std.Double), std.LongInt)).toBeUndefined();
});

test("a list is a set only of its own family", () => {
  const numbers = list([{ low: integer(1), high: null }]);
  expect([std.Byte, std.Char].map((element) => rank(numbers, setOf(element)))).toEqual([cost.easy, cost.never]);
});
