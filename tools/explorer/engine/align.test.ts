import fc from "fast-check";
import { expect, test } from "vitest";
import { align } from "./align.ts";
import type { ShownLine } from "./lines.ts";

const line = (text: string, span: number): ShownLine => ({
  indent: 1,
  text,
  marks: span ? [[0, text.length, span]] : [],
});

test("every line appears once, in order, on its own side", () => {
  const listing = fc.array(
    fc.tuple(fc.constantFrom("", "a", "b", "c"), fc.nat(4)).map(([text, span]) => line(text, span)),
  );
  fc.assert(
    fc.property(listing, listing, (before, after) => {
      const rows = align(before, after);
      expect(rows.flatMap((row) => row.before ?? [])).toEqual(before);
      expect(rows.flatMap((row) => row.after ?? [])).toEqual(after);
    }),
  );
});

test("lines with no text in common are paired by their spans", () => {
  const rows = align([line("x := 1", 5), line("y := 2", 9)], [line("push rbx", 2), line("mov ecx, 2", 9)]);
  expect(rows.at(-1)).toEqual({ before: line("y := 2", 9), after: line("mov ecx, 2", 9) });
  expect(align([line("x := 1", 5)], [line("push rbx", 2), line("mov eax, 1", 5)])[0].before).toBeNull();
});
