import { expect, test } from "vitest";
import { singleBytePages, sourcePageNamed, upperHalfOf } from "./code-pages.ts";

const encodings = [
  ...[874, 1250, 1251, 1253, 1254, 1256, 1257, 1258].map((page) => [page, `windows-${page}`]),
  ...[2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15].map((part) => [28590 + part, `iso-8859-${part}`]),
  [866, "ibm866"],
  [10000, "macintosh"],
  [20866, "koi8-r"],
];

test.each(encodings)("the characters of page %i are those of %s", (page, name) => {
  const decoded = new TextDecoder(name).decode(Uint8Array.from({ length: 128 }, (_, at) => 128 + at));
  const known = upperHalfOf(page).replace(/[\udc80-\udcff]/g, (_, at) => decoded[at]);
  expect(known).toBe(decoded);
});

test("no two bytes of a page have one character, so widening loses nothing", () => {
  for (const page of singleBytePages) expect(new Set(upperHalfOf(page).split("")).size).toBe(128);
});

test("a source's page is named as in fpc", () => {
  const names = ["CP1252", "8859-2", "utf8", "cp932", "8859-12", ""];
  expect(names.map(sourcePageNamed)).toEqual([1252, 28592, 65001, undefined, undefined, undefined]);
});
