import { expect, test } from "vitest";
import { openModula, refusalOf } from "../../../properties/testing/modula.ts";
import { show } from "../../../tools/index.ts";

const module = (literal: string) => `MODULE m; CONST c = ${literal}; END m.`;

test.each([
  ["0FFH", "255"],
  ["17B", "15"],
  ["101C", '"A"'],
  ["1.5E2", "150.0"],
])("%s => %s", (literal, value) =>
  expect(show(openModula(module(literal)).after("decode-literals"))).toContain(`c = ${value};`),
);

test.each(["12AB", "400C", "10000000000000000H", "1.0E9999"])("%s is refused", (literal) =>
  expect(refusalOf(module(literal))).toContain("error[invalid-literal]"),
);
