/** The optimisers that know nothing of vectors, on programs that have them. */
import { expect, test } from "vitest";
import { PhiFree } from "../../../languages/generated/PhiFree.ts";
import { constructSsa } from "../ssa/construction.ts";
import { graphFromText, optimised } from "../testing/text.ts";

test("operations are shared, hoisted and dropped, but no load is, and a store hides what it covers", () => {
  const text = `routine F(p: i64, k: i32): i32
    b0: i32[p + 8] := k
        goto b1
    b1: a: i32x4 := splat k
        b: i32x4 := splat k
        c: i32x4 := a shl 1
        d: i32x4 := b shl 2
        dead: i32x4 := c - d
        unused: i32x4 := i32x4[p + 64]
        sum: i32x4 := c + d
        before: i32 := i32[p + 8]
        i32x4[p] := sum
        after: i32 := i32[p + 8]
        if before < after goto b1 else b2
    b2: return after`;
  expect(
    optimised(["reuse-loads", "number-values", "remove-dead-code", "hoist-invariants"], text),
  ).toMatchInlineSnapshot(`
    "routine F(p: i64, k: i32): i32
    b0:
      i32[p + 8] := k
      a: i32x4 := splat k
      c: i32x4 := a shl 1
      d: i32x4 := a shl 2
      sum: i32x4 := c + d
      goto b1
    b1:
      unused: i32x4 := i32x4[p + 64]
      before: i32 := i32[p + 8]
      i32x4[p] := sum
      after: i32 := i32[p + 8]
      if before < after goto b1 else b2
    b2:
      return after"
  `);
});

test("a vector that is read before it is set is zero", () => {
  const text = "routine F(p: i64)\nb0:\nv: f64x2 := splat 1.0\nf64x2[p] := v\nreturn";
  const [routine] = graphFromText(text, PhiFree).definitions;
  const [block] = routine.blocks;
  const { body } = constructSsa({ ...routine, blocks: [{ ...block, body: block.body.slice(-1) }] }).blocks[0];
  expect(body).toMatchObject([
    { kind: "Real", type: "f64", value: 0 },
    { kind: "Splat", type: "f64x2", value: body[0].to },
    { kind: "VectorStore", value: body[1].to },
  ]);
});
