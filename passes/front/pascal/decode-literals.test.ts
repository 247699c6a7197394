import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeUtf8 } from "../shared/reading/utf8.ts";
import { decodedIn, refusalOf, settingFor } from "./testing/read.ts";

const programWith = (literal: string, heading = "") => `${heading}const c = ${literal}; begin end.`;

function decoded(literal: string, heading = "") {
  const [constant] = decodedIn(settingFor(programWith(literal, heading))).modules[0].implementationDeclarations;
  return constant.kind === "Constant" ? constant.value : null;
}

it.each([
  ["007", { kind: "IntegerValue", value: 7 }],
  ["&17", { value: 15 }],
  ["%101", { value: 5 }],
  ["$FFFFFFFF", { value: 4294967295 }],
  ["$FFFFFFFFFFFFFFFF", { value: -1 }],
  ["18446744073709551615", { kind: "IntegerValue", value: "18446744073709551615" }],
  ["18446744073709551616", { kind: "RealValue", value: 2 ** 64 }],
  ["1.e2", { kind: "RealValue", value: 100 }],
  ["1e999", { value: "1e999" }],
  ["1e9999", { value: "Infinity" }],
  ["''", { bytes: "" }],
  ["'it''s'#10^m''''", { bytes: "it's\n\r'" }],
  ["'\xc3\xa9'#$E9#200", { left: { bytes: "\xc3\xa9" }, right: { left: { bytes: "\xe9" }, right: { bytes: "\xc8" } } }],
  ["#$0041", { units: [0x41] }],
  ["'\xc3\xa9'#256", { units: [0xe9, 256] }],
  ["#$1F600", { units: [0xd83d, 0xde00] }],
  ["U'\xc3\xa9'", { points: [0xe9] }],
  [`U"'""\xf0\x9f\x98\x80"#10`, { points: [39, 34, 0x1f600, 10] }],
  ["U''", { points: [] }],
])("decodes %s", (literal, value) => expect(decoded(literal)).toMatchObject(value));

it.each(["{$codepage utf8}", "\xef\xbb\xbf"])("widens only what is not ASCII after %j", (heading) => {
  expect(decoded("'\xc3\xa9'", heading)).toMatchObject({ units: [0xe9] });
  expect(decoded("'e'#$E9", heading)).toMatchObject({ left: { bytes: "e" }, right: { bytes: "\xe9" } });
});

it.each([
  ["U'\xc1\x81'", "overlong"],
  ["U'\xed\xa0\x80'", "surrogate"],
  ["U''#$D800", "surrogate"],
  ["U'\xf4\x90\x80\x80'", "above the last"],
  ["U'\xe2\x82'", "cut off"],
  ["U'\x80'", "cannot start"],
  ["$10000000000000000", "64 bits"],
  ["#$110000", "no character"],
])("refuses %j", (literal, reason) => expect(refusalOf(programWith(literal))).toContain(reason));

it("accepts exactly the UTF-8 that the platform's strict decoder does", () => {
  const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const edges = [0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5, 0xff];
  const orNull = (decode: () => string) => {
    try {
      return decode();
    } catch {
      return null;
    }
  };
  const agrees = fc.property(fc.array(fc.constantFrom(...edges), { maxLength: 4 }), (bytes) => {
    const ours = orNull(() => String.fromCodePoint(...decodeUtf8(String.fromCharCode(...bytes), 0)));
    expect(ours).toBe(orNull(() => strict.decode(Uint8Array.from(bytes))));
  });
  fc.assert(agrees, { numRuns: 3000, seed: 1 });
});
