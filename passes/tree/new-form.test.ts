import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { complaintsAfter } from "../../properties/testing/edited-sources.ts";

const adding = (grammar: string, sort: string, form: string) => ({
  file: `languages/${grammar}.ts`,
  from: `${sort}: {`,
  to: `$& ${form},`,
});
const undeclared = '{ comment: "", fields: {} }';

let complaints: Record<string, string>;

beforeAll(() => {
  complaints = complaintsAfter(
    adding("tree/grammar/typed-objects", "Stmt", `Idle: ${undeclared}`),
    adding("tree/grammar/strings", "Stmt", `Rest: ${undeclared}`),
    adding(
      "tree/grammar/typed-statements",
      "Stmt",
      'Swap: operation(["read", "write"], "", { a: "Place", b: "Place" })',
    ),
    adding(
      "tree/grammar/typed-expressions",
      "Expr",
      'Bump: operation(["read", "write"], "", { a: "Place", type: "type" })',
    ),
    adding("tree/grammar/typed-expressions", "Place", 'Bit: operation(["fault"], "", { word: "Place", type: "type" })'),
    adding("graph/grammar", "Instruction", 'Fence: operation(["write"], "", { address: "operand" })'),
  );
});

test.each([
  ["in Typed", "languages/tree/grammar/typed-objects.ts"],
  ["in a delta", "languages/tree/grammar/strings.ts"],
])("tsc rejects a statement %s whose effects are not declared", (_, file) => {
  expect(complaints[file]).toMatch(/Property 'may' is missing/);
});

test("it accepts the forms that declare theirs", () => {
  expect(Object.keys(complaints).filter((file) => file.includes("grammar"))).toHaveLength(2);
});

test.each([
  ["a statement's order of evaluation", "passes/tree/desugar/name-temporaries.ts", /Swap/],
  ["when an expression that reads is evaluated", "passes/tree/desugar/name-temporaries.ts", /Bump/],
  ["how an expression that writes becomes a statement", "passes/tree/desugar/hoisting.ts", /Bump/],
  ["a statement's nil checks", "passes/tree/exceptions/insert-nil-checks.ts", /Swap/],
])("tsc asks about %s", (_, file, complaint) => {
  expect(complaints[file]).toMatch(complaint);
});

test("the checklist names all the files that tsc lists for a tree form, and no file that it does not list", () => {
  const page = readFileSync(new URL("../../docs/extending/form.md", import.meta.url), "utf8");
  const named = [...page.matchAll(/^\| `(\S+\.ts)` \|/gm)].map(([, file]) => file);
  const listed = Object.keys(complaints);
  expect(listed).toEqual(expect.arrayContaining(named));
  expect(named).toEqual(expect.arrayContaining(listed.filter((file) => /^\w+\/(tree\/(?!grammar)|front)/.test(file))));
});
