import { expect, test } from "vitest";
import { addSource, positionOf } from "./sources.ts";

function sourcesOf(...texts) {
  const sources = [];
  for (const [number, text] of texts.entries()) addSource(sources, `file${number}`, text);
  return sources;
}

test("an edit to one file moves no span of another", () => {
  expect(sourcesOf("a", "b")[1].start).toBe(sourcesOf("a\nmuch longer", "b")[1].start);
});

test.each([2 ** 20 - 2, 2 ** 20 - 1, 2 ** 20, 3 * 2 ** 20])("the end of a file of %i bytes is still in it", (size) => {
  const sources = sourcesOf("x".repeat(size), "next");
  expect(positionOf(sources, sources[0].start + size)).toMatchObject({ file: { path: "file0" }, column: size + 1 });
  expect(positionOf(sources, sources[1].start)).toMatchObject({ file: { path: "file1" }, column: 1 });
});
