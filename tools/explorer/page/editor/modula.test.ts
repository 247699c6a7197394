import { StringStream } from "@codemirror/language";
import { expect, test } from "vitest";
import { readModulaToken } from "./modula.ts";

test("braces are no comment, comments nest across lines, and keywords are in capitals", () => {
  const state = { depth: 0 };
  const coloured = ["IF end IN {1..0FH} (* a (* b *)", "c *) THEN F(U'é')"].flatMap((text) => {
    const stream = new StringStream(text, 2, 2);
    const found: string[] = [];
    for (; !stream.eol(); stream.start = stream.pos) {
      const kind = readModulaToken(stream, state);
      if (kind !== "plain" && kind !== "comment") found.push(`${kind} ${stream.current()}`);
    }
    return found;
  });
  expect(coloured).toEqual([
    "keyword IF",
    "keyword IN",
    "number 1",
    "number 0FH",
    "keyword THEN",
    "callee F",
    "string U'é'",
  ]);
});
