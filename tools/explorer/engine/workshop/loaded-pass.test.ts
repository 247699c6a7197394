import { expect, test } from "vitest";
import { LoadedPass } from "./loaded-pass.ts";

const refuse = () => JSON.parse("{");
const kits = new Map([["nanopas", { refuse, one: 1 }]]);
const load = (text: string) => new LoadedPass({ file: "mine.mts", text }, kits, () => {});

/** The body starts on line 3. */
function run(body: string) {
  const pass = load(
    `import { one, refuse } from "nanopas";\nexport default { name: "mine", after: "lex", run() {\n${body}\n} };`,
  );
  let result: unknown;
  const printed = pass.printout.during(() => (result = pass.supervised(() => pass.plugins[0].run())));
  return { result, printed };
}

test.each([
  ["interface A {\n  a: 1 }\nconst a = (;", "mine.mts:3: Unexpected token"],
  ["const f = { run: (p) =>\n g(p, (n) => {\n\n if (;\n }) };", "mine.mts:4: Unexpected token"],
  ["const f = (p: A): B[] =>\n g((n: T): T => {\n\n if (;\n });", "mine.mts:4: Unexpected token"],
  ["let a = 1;\nlet a = 2;", "mine.mts:2: Identifier 'a' has already been declared"],
  ["\nawait 1;", "mine.mts:2: in the page, a pass cannot use `await`"],
  ['\nimport fs from "node:fs"; fs;', 'mine.mts:2: there is no module "node:fs"; in the page'],
  ['import { one } from "nanopass"; one;', 'mine.mts:1: there is no module "nanopass"; did you mean "nanopas"?'],
  ['import {\n  one,\n  two,\n} from "nanopas"; one + two;', 'mine.mts:3: "nanopas" does not export two'],
  ["type A =\n  | 1;\nmissing();", "mine.mts:3: missing is not defined"],
  ["\nfor (;;) {}", "mine.mts:2: this loop has not ended"],
  ["export default [];", "the array is empty"],
])("names what keeps %j from loading", (text, message) => expect(() => load(text)).toThrow(message));

test.each([
  ["const a: number[] = [];\na[0].b;", "mine.mts:4: Cannot read properties of undefined"],
  ['if (one)\nthrow"plain"', "mine.mts:4: plain"],
  ["\n\nrefuse();", "mine.mts:5: "],
  ["\nconst again = () => again() + 1;\nagain();", "mine.mts:4: Maximum call stack"],
  ["while (true)\nfor (let i = 0; i < 2; i++) try { one } catch {}", "mine.mts:3: this loop has not ended"],
  ["for (const a of [1])\ndo {} while (a)", "mine.mts:4: this loop has not ended"],
  ["const all = [1];\nfor (const a of all) all.push(a);", "mine.mts:4: this loop has not ended"],
])("names the line at which %j fails", (body, message) => expect(() => run(body)).toThrow(message));

test.each([
  ["let n = 0; a: b: for (const i of [1, 2]) for (;;) { n += i; continue a } return n", 3],
  ["let n = 0; if (!one) while (n < 2) n++; else n = 7; return n", 7],
  ["let n = 0; while (n++ < 3);for(const k in [1])n++;do n++\nwhile (n < 9)\nreturn n", 9],
  ["try { while (one) throw 1, 5 } catch (caught) { return caught }", 5],
  ["const console = 1, exports = 2; enum E { A = 4 } return console + exports + E.A", 7],
])("watching leaves the meaning of %j alone", (body, expected) => expect(run(body).result).toBe(expected));

test("keeps what is printed, up to a limit", () => {
  const { printed } = run('console.log("a", { b: new Set([1n]) }); for (let i = 0; i < 900; i++) console.error(i);');
  expect([printed[0], printed[1], printed.length, printed[500]]).toEqual([
    'a {"b":["1n"]}',
    "0",
    501,
    "(the rest is not shown)",
  ]);
});
