/** Plug-ins as files, given to the built command. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { inScratchFolder } from "../host/execute.ts";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../dist/nanopas.js");

/** Runs a program with the first file as its plug-in, in a folder that has no packages. */
const runWith = (files: Record<string, string>) =>
  inScratchFolder((cwd) => {
    for (const [name, text] of Object.entries({ ...files, "a.pas": "begin Write(41) end." }))
      writeFileSync(join(cwd, name), text);
    const words = [command, "eval", "a.pas", "--after", "leave-ssa", "--plugin", Object.keys(files)[0]];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
    return { status, printed: stdout + stderr };
  });

const adding = (imports: string) => `${imports}
import { transform } from "nanopas";
import { Typed } from "nanopas/languages/Typed";
export default { name: "mine", after: "elaborate", run: (program) =>
  transform(Typed, program, (node) => (node.value === 41 ? { ...node, value: 41 + amount } : node)) };`;

test("a plug-in may be TypeScript, in several files that each know their own path", () => {
  const helper = `import { basename } from "node:path"; enum One { It = 1 }
    export const amount: number = basename(import.meta.url) === "helper.ts" ? One.It : 0;`;
  expect(runWith({ "mine.ts": adding(`import { amount } from "./helper.ts";`), "helper.ts": helper })).toEqual({
    status: 0,
    printed: "42",
  });
});

test("one in JavaScript also gets the nanopas that runs it", () => {
  expect(runWith({ "mine.mjs": adding("const amount = 2;") })).toEqual({ status: 0, printed: "43" });
});

test.each([
  [
    "throws",
    `export default { name: "mine", after: "inline", run(): A {\n  throw new Error("oops") } };`,
    /mine failed: mine.ts:6:9: oops\n$/,
  ],
  ["throws as it loads", `const a: A = JSON.parse("{");`, /mine.ts failed: mine.ts:5:19: /],
  ["has a syntax error", "const a: = 1;", /mine.ts failed: mine.ts:5:10: Unexpected "="\n$/],
  ["lacks a package", `import "missing";`, /mine.ts failed: mine.ts:5:\d+: Could not resolve "missing"/],
])("the line in the TypeScript is named when a plug-in %s", (_, text, message) => {
  expect(runWith({ "mine.ts": `interface A {\n  a: 1;\n}\n\n${text}` })).toEqual({
    status: 1,
    printed: expect.stringMatching(message),
  });
});

test.each([
  ["constants: [0.5]", "`constants`"],
  ["constants: [2 ** 63]", "as a BigInt"],
  ["features: [{}]", "`features`"],
  ["to: { name: 'A', add: { Expr: { B: 1 } } }", "`to`"],
])("%s is a wrong call", (field, message) => {
  const text = `export default { name: "mine", after: "inline", run: (p) => p, ${field} };`;
  expect(runWith({ "mine.mjs": text })).toEqual({ status: 2, printed: expect.stringContaining(message) });
});
