/** The runtime's UTF-8 codec and its conversions, against Node's. */
import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answers, fewRuns, linesOf, runnableTargets } from "./testing/driver.ts";

const lastCodePoint = 0x10ffff;
const isScalar = (value) => value <= lastCodePoint && (value < 0xd800 || value > 0xdfff);
const range = (length) => Array.from({ length }, (_, value) => value);
const command = (name, bytes) => `${name} ${bytes.length} ${Buffer.from(bytes).toString("latin1")}`;

/** The bit pattern of UTF-8 at a given size, whether or not the value may be written so. */
const sequence = (value, size) =>
  range(size).map((at) => (at === 0 ? (0xff00 >> size) & 0xff : 0x80) | ((value >> (6 * (size - 1 - at))) & 0x3f));

const scalar = fc.oneof(...[0x7f, 0x7ff, 0xffff, lastCodePoint].map((most) => fc.nat(most))).filter(isScalar);
const valid = scalar.map((value) => [...Buffer.from(String.fromCodePoint(value))]);
const long = valid.filter((bytes) => bytes.length > 1);
const between = (min, max) => fc.integer({ min, max });

const malformed = {
  "a continuation byte alone": between(0x80, 0xbf).map((byte) => [byte]),
  "an overlong form of two bytes": fc.nat(0x7f).map((value) => sequence(value, 2)),
  "an overlong form of three bytes": fc.nat(0x7ff).map((value) => sequence(value, 3)),
  "an overlong form of four bytes": fc.nat(0xffff).map((value) => sequence(value, 4)),
  "a surrogate": between(0xd800, 0xdfff).map((value) => sequence(value, 3)),
  "a value above 10FFFF": between(lastCodePoint + 1, 0x1fffff).map((value) => sequence(value, 4)),
  "a lead byte from F8": between(0xf8, 0xff).map((byte) => [byte, 0x80, 0x80, 0x80, 0x80]),
  "a sequence that is cut off": fc
    .tuple(long, fc.nat(2))
    .map(([bytes, cut]) => bytes.slice(0, 1 + (cut % (bytes.length - 1)))),
  "a sequence with a bad continuation": fc
    .tuple(long, fc.nat(2), fc.oneof(fc.nat(0x7f), between(0xc0, 0xff)))
    .map(([bytes, at, byte]) => bytes.with(1 + (at % (bytes.length - 1)), byte)),
};

function decoded(bytes) {
  const buffer = Buffer.from(bytes);
  let shown = "";
  for (let at = 0; at < buffer.length; ) {
    const whole = [1, 2, 3, 4].map((size) => buffer.subarray(at, at + size)).find(isUtf8);
    shown += whole ? `${whole.toString().codePointAt(0)} ` : `?${0xfffd} `;
    at += whole?.length ?? 1;
  }
  return shown;
}

const hex = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("hex").toUpperCase();

/** As the driver shows text on its way from UTF-8 through UTF-16 and UTF-32 to UTF-8, and back again. */
function roundTrip(text) {
  const [narrow, middle] = [hex(Buffer.from(text)), hex(Buffer.from(text, "utf16le"))];
  const wide = hex(Uint32Array.from(text, (character: string) => character.codePointAt(0)));
  return `${middle} ${wide} ${narrow} ${wide} ${middle} ${narrow} `;
}

/** Millions of characters are too many for a diff. */
function expectSameText(actual, wanted) {
  let at = 0;
  while (at < wanted.length && actual[at] === wanted[at]) at++;
  expect(actual.slice(Math.max(at - 30, 0), at + 30)).toBe(wanted.slice(Math.max(at - 30, 0), at + 30));
}

const many = (arbitrary) => fc.array(arbitrary, { maxLength: 500, size: "max" });

describe.each(runnableTargets)("on %s", (target) => {
  const ask = (commands) => answers(target, "Codec", commands);

  test("every code point is encoded, and no surrogate or larger value", () => {
    const size = (value) => 1 + Number(value >= 0x80) + Number(value >= 0x800) + Number(value >= 0x10000);
    const values = range(lastCodePoint + 256);
    const wanted = values.map((value) => (isScalar(value) ? size(value) + String.fromCodePoint(value) : "0")).join("");
    expectSameText(ask([`Encoding 0 ${values.at(-1)}`]), `${Buffer.from(wanted).toString("latin1")}\n`);
  });

  test("every code point is decoded", () => {
    const scalars = range(lastCodePoint + 1).filter(isScalar);
    const bytes = Buffer.from(scalars.map((value) => String.fromCodePoint(value)).join(""));
    expectSameText(ask([command("Decoding", bytes)]), `${scalars.join(" ")} \n`);
  });

  test("every pair of bytes that may start a sequence is judged as Node judges it", () => {
    const bytes = range(0x8000).flatMap((pair) => [0x80 + (pair >> 8), pair & 0xff, 0x80, 0x80]);
    expectSameText(ask([command("Decoding", bytes)]), `${decoded(bytes)}\n`);
  });

  test.each(Object.keys(malformed))("%s is refused, and decoding goes on at the next byte", (name) => {
    const samples = many(fc.tuple(malformed[name], fc.oneof(valid, fc.constant([]))).map((parts) => parts.flat()));
    const property = fc.property(samples, (all) => {
      const lines = linesOf(ask(all.map((bytes) => command("Decoding", bytes))));
      expect(lines).toEqual(all.map(decoded));
      expect(lines.filter((line) => !line.startsWith("?"))).toEqual([]);
    });
    fc.assert(property, { ...fewRuns, numRuns: 2 });
  });

  test("conversions between encodings agree with Node's", () => {
    const texts = many(fc.array(scalar).map((values) => String.fromCodePoint(...values)));
    const property = fc.property(texts, (all) => {
      expect(linesOf(ask(all.map((text) => command("Converting", Buffer.from(text)))))).toEqual(all.map(roundTrip));
    });
    fc.assert(property, fewRuns);
  });

  test("malformed bytes come back unchanged from the wider encodings", () => {
    // A high surrogate would pair with a malformed piece right after it, as docs/reference/text.md says.
    const apart = { ...malformed, "a surrogate": malformed["a surrogate"].map((bytes) => [...bytes, 0x20]) };
    const piece = fc.oneof(valid, ...Object.values(apart));
    const property = fc.property(many(fc.array(piece).map((pieces) => pieces.flat())), (all) => {
      const lines = linesOf(ask(all.map((bytes) => command("Converting", bytes))));
      const narrow = lines.map((line) => line.split(" ")).map((stages) => [stages[2], stages[5]]);
      expect(narrow).toEqual(all.map((bytes) => Array(2).fill(hex(Buffer.from(bytes)))));
    });
    fc.assert(property, fewRuns);
  });
});
