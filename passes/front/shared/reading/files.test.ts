import { win32 } from "node:path";
import { expect, test } from "vitest";
import { evaluate, openSource } from "../../../../tools/index.ts";

const disk = new Map([
  ["C:\\work\\src\\main.pas", "uses Helper; begin Write({$I %FILE%}, {$I more/part.inc}, Answer) end."],
  ["C:\\work\\src\\helper.pas", "unit Helper; interface const Answer = 42; implementation end."],
  ["C:\\work\\src\\more\\part.inc", "' '"],
]);

const located = (path) => win32.resolve("C:\\work", path);

const files = {
  read: (path) => disk.get(located(path)),
  list: (folder) => [...disk.keys()].map((path) => win32.relative(located(folder), path).split("\\")[0]),
};

test.each(["src\\main.pas", "C:\\work\\src\\main.pas", ".\\src/main.pas"])("%s finds what is beside it", (path) => {
  expect(evaluate(openSource(path, { files }).after("elaborate")).stdout).toBe("main.pas 42");
});
