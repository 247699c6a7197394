import { expect, test } from "vitest";
import { Notes } from "./notes.ts";

test("a stored note comes back as it was, and a trace lists what was asked for", () => {
  const note = { reads: new Set(["a"]), sizes: new Map([["b", 2n ** 64n]]), most: Infinity, none: null };
  const [first, second] = [new Notes(), new Notes()];
  first.summaries("effects").set("P", note);
  const { notes } = first.takeTrace();
  second.restore("P", () => notes);
  expect(["P", "Q"].map((symbol) => second.summaries("effects").get(symbol))).toEqual([note, undefined]);
  expect(second.takeTrace()).toEqual({ reads: ["P", "Q"], notes: [] });
});

test("a note that is not plain data is not stored as something else", () => {
  const notes = new Notes();
  notes.summaries("effects").set("P", { bits: new Uint8Array(1) });
  expect(() => notes.takeTrace()).toThrow("a note holds a Uint8Array");
});
