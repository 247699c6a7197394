import { expect, test } from "vitest";
import { merge } from "./merge.ts";

const program = (main: string, unit: string, more = {}) => ({ main: "main", files: { main, unit, ...more } });
const basis = program("m", "u");

test.each([
  ["only the page changed", program("M", "u"), basis, program("M", "u"), [], []],
  ["each changed a file of its own", program("M", "u"), program("m", "U"), program("M", "U"), ["unit"], []],
  ["both made the same change", program("M", "u"), program("M", "u"), program("M", "u"), [], []],
  ["the page's edit was undone", basis, program("D", "u"), program("D", "u"), ["main"], []],
  ["the disk has a new file", program("M", "u"), program("m", "u", { x: "" }), program("M", "u", { x: "" }), ["x"], []],
  ["both changed one file", program("M", "u"), program("D", "U"), program("M", "u"), [], ["main"]],
])("when %s", (_, page, disk, merged, reread, conflicts) => {
  expect(merge(basis, page, disk)).toEqual({ program: merged, reread, conflicts });
});
