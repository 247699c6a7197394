import { expect, test } from "vitest";
import { openModula, refusalOf } from "../../../properties/testing/modula.ts";
import { show } from "../../../tools/index.ts";

const module = (body: string) => `MODULE m; BEGIN ${body} END m.`;

test.each([
  ["IF a THEN b ELSIF c THEN d END", "ELSIF c THEN"],
  ["x := (a + b) * c", "x := (a + b) * c"],
  ["x := ~a & (b <> c)", "x := NOT a AND (b # c)"],
])("%s => %s", (body, printed) => expect(show(openModula(module(body)).after("parse"))).toContain(printed));

test.each([
  ["x = 1", 'assignment is written ":="'],
  ["IF a then END", "keywords are in capitals, as in THEN"],
  ["x := a.END", 'expected a name but found "END": it is a reserved word'],
])("%s is refused with advice", (body, advice) => expect(refusalOf(module(body))).toContain(advice));
