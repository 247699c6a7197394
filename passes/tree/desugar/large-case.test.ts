import { expect, test } from "vitest";
import { ran } from "../../back/wasm/testing/programs.ts";

test("a case whose labels span more than a br_table may hold runs on wasm32", () => {
  const labelsOf = (arm) => Array.from({ length: 100 }, (_, round) => 7 * (94 * round + arm));
  const arms = Array.from({ length: 94 }, (_, arm) => `${labelsOf(arm)}: Inc(sum, ${arm});`).join("\n");
  const source = `var i, sum: LongInt; begin for i := -9 to 70000 do case i of ${arms} end; Write(sum) end.`;
  expect(ran(source)).toEqual({ status: 0, stdout: String((100 * 93 * 94) / 2), stderr: "" });
});
