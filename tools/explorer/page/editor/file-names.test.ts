import { expect, test } from "vitest";
import { programOf } from "./file-names.ts";

const named = (...names: string[]) => programOf(names.map((name, at) => ({ name, bytes: `${at}`, isMain: at === 0 })));

test("names lose the blanks around them, and keep their folders", () => {
  expect(named(" a.mod ", "lib/B.def")).toEqual({ main: "a.mod", files: { "a.mod": "0", "lib/B.def": "1" } });
});

test.each([
  [["a.pas", " "], "needs a name"],
  [["a.pas", "A.PAS"], "Two files are named A.PAS"],
  [["a.pas", "lib/"], "lib/ is no name"],
  [[".."], ".. is no name"],
  [["a.json"], "as a snapshot"],
  [[], "Choose the main program"],
])("refuses %j", (names, reason) => expect(named(...names)).toContain(reason));
