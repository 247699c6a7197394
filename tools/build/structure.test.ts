/** The rules on what may import what. Each is held against the sources, and against a few files that break it. */
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { graphlib } from "@dagrejs/dagre";
import { parseSync, Visitor } from "vite";
import { describe, expect, test } from "vitest";

interface Import {
  readonly from: string;
  /** A path from the root, a package, or a global that only Node has. */
  readonly to: string;
  readonly isType: boolean;
}

const nodeGlobals = ["Buffer", "process", "require"];

function importsOf(from: string, text: string): Import[] {
  const parsed = parseSync(from, text);
  expect(parsed.errors, from).toEqual([]);
  const found: Import[] = [];
  const add = (name: string, isType: boolean) =>
    found.push({ from, to: name.startsWith(".") ? join(dirname(from), name) : name, isType });
  for (const { moduleRequest, entries } of parsed.module.staticImports)
    add(moduleRequest.value, entries.length > 0 && entries.every(({ isType }) => isType));
  for (const { moduleRequest, isType } of parsed.module.staticExports.flatMap(({ entries }) => entries))
    if (moduleRequest) add(moduleRequest.value, isType);
  // Building the whole tree is slow, and few files can need it.
  if (/\bimport\(|\b(Buffer|process|require)\b/.test(text)) {
    const addGlobal = ({ name }) => nodeGlobals.includes(name) && add(`node:${name}`, false);
    new Visitor({
      ImportExpression: ({ source }) => source.type === "Literal" && add(source.value, false),
      TSImportType: ({ source }) => add(source.value, true),
      MemberExpression: ({ object }) => addGlobal(object),
      CallExpression: ({ callee }) => addGlobal(callee),
    }).visit(parsed.program);
  }
  return found;
}

const importsIn = (files: Record<string, string>) =>
  Object.entries(files)
    .filter(([path]) => !/\.test\.tsx?$|\/testing\//.test(path))
    .flatMap(([path, text]) => importsOf(path, text));

/** Each may import those after it. */
const layers = ["tools", "properties", "passes", "languages"];
const layerOf = (path: string) => layers.findIndex((layer) => path.startsWith(`${layer}/`));
const isIn = (path: string, ...folders: string[]) => folders.some((folder) => path.startsWith(`${folder}/`));

const forbid = (isForbidden: (edge: Import) => boolean) => (imports: Import[]) =>
  imports.filter(isForbidden).map(({ from, to }) => `${from} imports ${to}`);

/** The folders of `elaborate`, lowest first, as docs/front-end.md lists them. */
const elaborateLayers = [
  ..."types/ constants/ building/ order/".split(" ").map((name) => `passes/front/shared/${name}`),
  ..."symbols/ rules/ context.ts names/ overloads/ conversions/ operations/ intrinsics/ expressions/ statements/ declarations/ reflection/"
    .split(" ")
    .map((name) => `passes/front/pascal/elaborate/${name}`),
];
const heightOf = (path: string) => elaborateLayers.findIndex((layer) => path.startsWith(layer));

const mostFilesInCycle = 15;

function largeCycles(imports: Import[]) {
  const graph = new graphlib.Graph();
  for (const { from, to, isType } of imports) if (!isType) graph.setEdge(from, to);
  return graphlib.alg
    .tarjan(graph)
    .filter((files) => files.length > mostFilesInCycle)
    .map((files) => `these ${files.length} files import one another:\n  ${files.toSorted().join("\n  ")}`);
}

const ring = (size: number, keyword = "import") =>
  Object.fromEntries(
    Array.from({ length: size }, (_, at) => [`passes/${at}.ts`, `${keyword} { a } from "./${(at + 1) % size}.ts";`]),
  );

const rules = [
  {
    rule: "imports point from tools to properties to passes to languages",
    breaches: forbid(({ from, to }) => layerOf(to) >= 0 && layerOf(to) < layerOf(from)),
    broken: [
      { "languages/a.ts": `import type { A } from "../passes/a.ts";` },
      { "languages/a.ts": `type A = import("../passes/a.ts").A;` },
      { "passes/a.ts": `export * from "../properties/a.ts";` },
      { "properties/a.ts": `await import("../tools/a.ts");` },
    ],
    allowed: [
      { "passes/a.test.ts": `import "../tools/a.ts";` },
      { "passes/a.ts": `// import "../tools/a.ts";\nimport "../languages/a.ts";` },
    ],
  },
  {
    rule: "only tests and benchmarks import what is written for tests",
    breaches: forbid(({ from, to }) => /\.test\.tsx?$|\/testing\//.test(to) && !isIn(from, "tools/bench")),
    broken: [{ "passes/a.ts": `import "./testing/a.ts";` }],
    allowed: [{ "passes/testing/b.ts": `import "./a.ts";` }],
  },
  {
    rule: "only tools and the runtime's host use Node's API",
    breaches: forbid(
      ({ from, to }) => (to.startsWith("node:") || isBuiltin(to)) && !isIn(from, "tools", "runtime/host"),
    ),
    broken: [
      { "passes/a.ts": `import "node:fs";` },
      { "languages/a.ts": `import { join } from "path";` },
      { "properties/a.ts": `Buffer.from("");` },
      { "passes/a.ts": "process.env.A;" },
    ],
    allowed: [{ "runtime/host/a.js": `import "node:fs";` }, { "passes/a.ts": `"process.env";` }],
  },
  {
    rule: "Modula-2 and the shared front end import nothing from Pascal's folders",
    breaches: forbid(
      ({ from, to }) =>
        isIn(from, "passes/front/modula", "passes/front/shared") && isIn(to, "passes/front/pascal", "languages/pascal"),
    ),
    broken: [
      { "passes/front/modula/a.ts": `import type { A } from "../pascal/a.ts";` },
      { "passes/front/shared/a.ts": `import "../../../languages/pascal/a.ts";` },
    ],
    allowed: [{ "passes/front/pascal/a.ts": `import "../shared/a.ts";` }],
  },
  {
    rule: "a layer of elaborate imports only those below it",
    breaches: forbid(({ from, to }) => heightOf(from) >= 0 && heightOf(to) > heightOf(from)),
    broken: [
      { "passes/front/pascal/elaborate/rules/a.ts": `import type { Context } from "../context.ts";` },
      { "passes/front/shared/types/a.ts": `import "../building/a.ts";` },
    ],
    allowed: [{ "passes/front/pascal/elaborate/statements/a.ts": `import "../expressions/a.ts";` }],
  },
  {
    rule: "declarations ask for expressions only through compile-time.ts",
    breaches: forbid(
      ({ from, to }) =>
        /pascal\/elaborate\/declarations\/(?!predeclared)/.test(from) &&
        /elaborate\/expressions\/(?!compile-time)/.test(to),
    ),
    broken: [{ "passes/front/pascal/elaborate/declarations/a.ts": `import "../expressions/calls.ts";` }],
    allowed: [{ "passes/front/pascal/elaborate/declarations/a.ts": `import "../expressions/compile-time.ts";` }],
  },
  {
    rule: "later stages import nothing from the front end",
    breaches: forbid(
      ({ from, to }) => isIn(from, "passes/tree", "passes/graph", "passes/back") && isIn(to, "passes/front"),
    ),
    broken: [{ "passes/tree/a.ts": `import type { A } from "../front/shared/a.ts";` }],
    allowed: [{ "passes/pipeline.ts": `import "./front/pascal/a.ts";` }],
  },
  {
    rule: `no cycle of value imports has more than ${mostFilesInCycle} files`,
    breaches: largeCycles,
    broken: [ring(mostFilesInCycle + 1)],
    allowed: [ring(mostFilesInCycle), ring(mostFilesInCycle + 1, "import type")],
  },
];

const root = join(import.meta.dirname, "../..");
const paths = [...layers, "runtime"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => /\.(tsx?|js)$/.test(path));
const imports = importsIn(Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")])));

test("the sources are read", () => {
  expect(imports).toContainEqual({ from: "passes/pipeline.ts", to: "passes/driver/pass.ts", isType: true });
});

describe.each(rules)("$rule", ({ breaches, broken, allowed }) => {
  test("in the sources", () => expect(breaches(imports).join("\n")).toBe(""));

  test("a breach is noticed", () => {
    for (const files of broken) expect(breaches(importsIn(files)), JSON.stringify(files)).toHaveLength(1);
    for (const files of allowed) expect(breaches(importsIn(files))).toEqual([]);
  });
});

/** A `default` would give a new form an answer that nobody chose. One that only has tsc check what is left is fine. */
function defaultsOverKinds(path: string, text: string) {
  const found: string[] = [];
  if (!text.includes("default:")) return found;
  new Visitor({
    SwitchStatement({ discriminant, cases }) {
      const fallback = cases.find(({ test }) => test === null);
      if (!fallback || !/\bkind$/.test(text.slice(discriminant.start, discriminant.end))) return;
      if (!text.slice(fallback.start, fallback.end).includes(" satisfies ")) found.push(path);
    },
  }).visit(parseSync(path, text).program);
  return found;
}

test("no switch over forms in a language or a pass has a default", () => {
  const checked = paths.filter((path) => isIn(path, "languages", "passes") && !/\.test\.ts$|\/testing\//.test(path));
  expect(checked.flatMap((path) => defaultsOverKinds(path, readFileSync(join(root, path), "utf8")))).toEqual([]);
  expect(defaultsOverKinds("a.ts", "switch (node.kind) { default: skip(node); }")).toEqual(["a.ts"]);
  expect(defaultsOverKinds("a.ts", "switch (node.kind) { default: node satisfies never; }")).toEqual([]);
});
