import fc from "fast-check";
import { expect, test } from "vitest";
import { unspecified } from "../../../facts/runtime.ts";
import { fromNumber, toNumber } from "../../../reals/extended.ts";
import { transcode } from "./encodings.ts";
import { formatReal } from "./format-real.ts";
import { parseInteger } from "./parse-ordinal.ts";
import { parseReal } from "./parse-real.ts";

test.each([
  [0.1, 8, unspecified.width, -1, " 1.0000000000000001E-001"],
  [Math.fround(0.1), 4, unspecified.width, -1, " 1.000000015E-01"],
  [1.005, 8, 0, 2, "1.01"],
  [2.5, 8, 4, 0, "   3"],
  [-0.001, 8, 0, 2, "-0.00"],
  [99.96, 8, 0, 1, "100.0"],
  [9.99, 8, 0, -1, " 1.0E+001"],
  [1e300, 8, 0, 2, " 1.0E+300"],
  [-Infinity, 8, 6, 2, "  -Inf"],
])("%d in %i bytes, as :%i:%i, is %j", (value, size, width, decimals, text) => {
  expect(formatReal(fromNumber(value), size, width, decimals)).toBe(text);
});

test.each([
  ["$FF", 1, true, -1n, 0],
  ["  -12", 4, true, -12n, 0],
  ["12 ", 4, true, 0n, 3],
  ["-007", 4, false, 0n, 4],
  ["9223372036854775808", 8, true, 0n, 19],
  ["", 4, true, 0n, 1],
])("Val of %j in %i bytes", (text, size, signed, value, code) => {
  expect(parseInteger(text, size, signed)).toEqual({ value, code });
});

test("a real survives being written in full and read", () => {
  const survives = fc.property(fc.double({ noNaN: true }), (value) => {
    const read = parseReal(formatReal(fromNumber(value), 8, unspecified.width, -1));
    expect([toNumber(read.value), read.code]).toEqual([value, 0]);
  });
  fc.assert(survives, { numRuns: 500, seed: 1 });
});

test("valid text is transcoded as JavaScript does it", () => {
  const agrees = fc.property(fc.string({ unit: "binary" }), (text) => {
    const bytes = [...new TextEncoder().encode(text)];
    expect(transcode(bytes, 1, 2)).toEqual(text.split("").map((unit) => unit.charCodeAt(0)));
    expect(
      transcode(
        [...text].map((point) => point.codePointAt(0)),
        4,
        1,
      ),
    ).toEqual(bytes);
  });
  fc.assert(agrees, { seed: 1 });
});

test.each([2, 4])("invalid bytes survive a trip through %i-byte elements", (width) => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0xed, 0xa0, 0xb2, 0xb0, 0x80, 0xf4, 0x90, 0xc0));
  const survives = fc.property(fc.array(byte), (bytes) => {
    // In UTF-16, an encoded high surrogate pairs with whatever stands for a bad byte after it.
    fc.pre(width === 4 || !transcode(bytes, 1, 4).some((point) => point >= 0xd800 && point < 0xdc00));
    expect(transcode(transcode(bytes, 1, width), width, 1)).toEqual(bytes);
  });
  fc.assert(survives, { numRuns: 2000, seed: 1 });
});
