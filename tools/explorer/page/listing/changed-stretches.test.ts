import { expect, test } from "vitest";
import { listingTokens } from "../tokens.ts";
import { changedStretches } from "./changed-stretches.ts";

test.each([
  ["x := depth + 1;", "x := (Base + 8)^ + 1;", [["depth"], ["(Base + 8)^"]]],
  ["f(a, b, c)", "f(p, b)", [["a", ", c"], ["p"]]],
  ["goto b1", "goto b1 else b2", [[], ["else b2"]]],
])("%s => %s", (before, after, expected) => {
  const stretches = changedStretches(listingTokens(before), listingTokens(after));
  expect([before, after].map((text, side) => stretches[side].map((stretch) => text.slice(...stretch)))).toEqual(
    expected,
  );
});
