import { expect, test } from "vitest";
import { ran } from "../wasm/testing/programs.ts";

test("a case whose labels span more than a br_table may hold runs on wasm32", () => {
  const arms = Array.from({ length: 9400 }, (_, arm) => `${7 * arm}: Inc(sum, ${arm});`).join("\n");
  const source = `var i, sum: LongInt; begin for i := -9 to 70000 do case i of ${arms} end; Write(sum) end.`;
  expect(ran(source)).toEqual({ status: 0, stdout: String((9399 * 9400) / 2), stderr: "" });
});
