import { expect, test } from "vitest";
import { Block, FallThrough, Jump, JumpIf, Ret } from "../../../../languages/generated/Ordered.ts";
import { relax } from "./relax.ts";

/** Lays out blocks that are given as the length of a body and an ending. */
function layOut(...blocks) {
  const starts = [0];
  for (const [length] of blocks) starts.push(starts.at(-1) + length);
  const layout = relax(
    blocks.map(([, end, depth = 0]) => Block(depth, [], end)),
    starts,
  );
  return { starts: [...layout.starts], jumps: [...layout.jumpBytes] };
}

test("a jump is short as far as 127 bytes on and 128 back", () => {
  const forward = (gap) => layOut([0, Jump(2)], [gap, Ret(null)], [1, Ret(null)]).jumps[0];
  const backward = (gap) => layOut([gap - 2, JumpIf("e", 0)], [1, Ret(null)]).jumps[0];
  expect([forward(127), forward(128), backward(128), backward(129)]).toEqual([2, 5, 2, 6]);
});

test("a jump that grows makes one across it grow", () => {
  expect(layOut([0, JumpIf("e", 2)], [125, Jump(3)], [200, Ret(null)], [1, Ret(null)]).jumps).toEqual([6, 5, 0, 0]);
});

test("an inner loop is kept within a cache line, or else starts at a multiple of 16", () => {
  const starts = (before, size) =>
    layOut([3, FallThrough()], [before, FallThrough(), 1], [size - 2, JumpIf("e", 2), 2], [1, Jump(1), 1]).starts.slice(
      1,
      3,
    );
  expect([starts(41, 20), starts(42, 20), starts(4, 100)]).toEqual([
    [3, 44],
    [3, 64],
    [3, 16],
  ]);
});
