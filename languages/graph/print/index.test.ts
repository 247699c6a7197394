import { expect, test } from "vitest";
import { listing, program } from "../../../passes/graph/testing/routines.ts";
import { after, edited } from "../../../properties/testing/pascal.ts";
import type { Program } from "../../generated/AnyGraph.ts";
import { graphAsDot } from "./index.ts";

const source = "function F(n: Int64): Int64; begin Result := 1; repeat Result := Result * n; Dec(n) until n < 2 end;";

test("a routine reads as three-address code with the user's names", () => {
  expect(listing("convert-to-ssa", source)).toMatchInlineSnapshot(`
    "routine F(n: i64): i64
    b0:
      goto b1
    b1:
      Result.6: i64 := phi(b0: 1, b1: Result)
      n.7: i64 := phi(b0: n, b1: n.8)
      Result: i64 := Result.6 * n.7
      n.8: i64 := n.7 - 1
      if n.8 < 2 goto b2 else b1
    b2:
      return Result"
  `);
});

test("a drawing has a box for each block, labels a branch's edges, and keeps names as text", () => {
  const hostile = edited(after("convert-to-ssa", program(source)).program as Program, (node) =>
    node.kind === "Routine" && node.name.endsWith("F") ? { ...node, name: 'F"]\\N&lt;' } : undefined,
  );
  const dot = graphAsDot(hostile, (name) => name.startsWith("F"));
  expect(dot.match(/^ *r0b\d \[/gm)).toHaveLength(3);
  expect(dot).toContain('r0b1 -> r0b1 [label="no"];');
  expect(dot).toContain(String.raw`label="routine \"F\\\"]\\\\N&amp;lt;\"(`);
});
