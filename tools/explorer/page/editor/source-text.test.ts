import { expect, test } from "vitest";
import { encodeUtf8 } from "../../bytes.ts";
import { SourceText } from "./source-text.ts";

test.each([
  ["UTF-8", encodeUtf8("a := 'é';\nb := 'é' + x")],
  ["UTF-8 with a byte-order mark and CRLF", encodeUtf8("\ufeffa := 'é';\r\nb := 'é' + x")],
  ["Latin-1 with CR", "a := '\xe9';\rb := '\xe9' + x"],
])("%s gives the same text, and positions that match its bytes", (_, bytes) => {
  const source = new SourceText(bytes);
  expect(source.text).toBe("a := 'é';\nb := 'é' + x");
  for (const letter of "abx") {
    expect(source.positionOf(bytes.indexOf(letter))).toBe(source.text.indexOf(letter));
    expect(source.offsetOf(source.text.indexOf(letter))).toBe(bytes.indexOf(letter));
  }
  expect(source.edited(`${source.text}y`).bytes).toBe(`${bytes}y`);
});
