import { expect, test } from "vitest";
import { openText, verify } from "../../../tools/index.ts";
import { shareOf } from "../../testing/effort.ts";
import { withMutant } from "../index.ts";
import { rareMutants } from "./index.ts";

test.each(shareOf(rareMutants, 4))("$name keeps its invariants, and makes its witness wrong", (mutant) => {
  const { name, pass, target = "x86_64-linux", witness } = mutant;
  const { blamed, passes } = verify(
    openText(witness.source, { target, changes: [withMutant(name)] }).after("build-cfg"),
  );
  expect({ blamed, ...passes.find((verdict) => verdict.name === pass) }).toMatchObject({
    blamed: pass,
    status: "differs",
  });
});
