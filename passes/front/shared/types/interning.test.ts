import { expect, test } from "vitest";
import { arrayOf, setOf, subrangeOf } from "./layout.ts";
import { Byte, Char, openArrayOf, shortString, typedFileOf, WordTypes } from "./standard.ts";

const words = new WordTypes(8);
const digits = () => subrangeOf(Byte, 0, 9);

test.each([
  ["0..9", digits],
  ["array[0..9] of string[3]", () => arrayOf(digits(), shortString(3))],
  ["set of 0..9", () => setOf(digits())],
  ["array of ^Char", () => words.dynamicArrayOf(words.pointerTo(Char))],
  ["array of Char", () => openArrayOf(Char)],
  ["file of Byte", () => typedFileOf(Byte)],
])("%s is one object, however often it is made", (name, make) => {
  expect(make()).toBe(make());
  expect(make().name).toBe(name);
});

test("a named type is a new one", () => {
  expect(arrayOf(digits(), Char, "TRow")).not.toBe(arrayOf(digits(), Char, "TRow"));
});

test("parts that only share a name, and other layouts, give other types", () => {
  const [one, other] = [subrangeOf(Byte, 0, 9, "T"), subrangeOf(Byte, 1, 10, "T")];
  expect(arrayOf(one, Char).index).toBe(one);
  expect(arrayOf(other, Char).index).toBe(other);
  expect([0, 1].map((granule) => setOf(digits(), granule).size)).toEqual([4, 2]);
});
