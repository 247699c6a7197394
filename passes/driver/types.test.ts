/** What tsc must reject. Each mistake is compiled beside its correction, so that a test cannot pass for another reason. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const root = resolve(import.meta.dirname, "../..").replaceAll("\\", "/");

const imports = `
import * as graph from "${root}/languages/generated/AnyGraph.ts";
import { extend, form, language, operation } from "${root}/languages/kit/define.ts";
import { Cfg as graphGrammar } from "${root}/languages/graph/grammar.ts";
import * as Flat from "${root}/languages/generated/Flat.ts";
import * as Free from "${root}/languages/generated/ThreadvarFree.ts";
import { Ssa } from "${root}/languages/generated/Ssa.ts";
import { Named } from "${root}/languages/generated/Named.ts";
import { RemaindersMasked } from "${root}/languages/generated/RemaindersMasked.ts";
import { lowerOpenArrays } from "${root}/passes/tree/desugar/lower-open-arrays.ts";
import { narrowArithmetic } from "${root}/passes/tree/desugar/narrow-arithmetic.ts";
import { Route } from "${root}/passes/driver/route.ts";
import { inline } from "${root}/passes/graph/optimise/inline.ts";
import { removeDeadCode } from "${root}/passes/graph/optimise/remove-dead-code.ts";
import { assignTlsOffsets } from "${root}/passes/tree/threads/assign-tls-offsets.ts";
import { rewriteThreadvars } from "${root}/passes/tree/threads/rewrite-threadvars.ts";
import { rewritingPass } from "${root}/passes/tree/kit/rewriting-pass.ts";
`;

const withRules = (rules: string) =>
  `rewritingPass({ name: "p", summary: "", to: Free.ThreadvarFree, rules: () => ({ ThreadLayout: ({ size }) => Free.ThreadBlock(size), ${rules} }) });`;
const rewritten = "ThreadIdent: ({ offset, type }) => Free.Deref(Free.TlsBase(offset, 15), type)";

const fence = { undeclared: `Fence: form("")`, declared: `Fence: operation(["read", "write"], "")` };
const inRoot = (instruction: string) =>
  `language<"Instruction">("L", { family: "F", summary: "", sorts: { Instruction: { ${instruction} } } });`;
const inDelta = (sort: string, added: string) =>
  `extend(extend(graphGrammar, "A", { summary: "" }), "B", { summary: "", add: { ${sort}: { ${added} } } });`;

const mistakes: Record<string, { wrong: string; right: string; complaint: RegExp }> = {
  "a forgotten form": { wrong: withRules(""), right: withRules(rewritten), complaint: /'ThreadIdent' is missing/ },
  "a leftover form": {
    wrong: withRules("ThreadIdent: (node) => node"),
    right: withRules(rewritten),
    complaint: /ThreadIdent.* is not assignable/,
  },
  "a leftover form deep inside": {
    wrong: withRules("ThreadIdent: (node) => Free.View(Free.View(node, 0), 0)"),
    right: withRules("ThreadIdent: ({ name }) => Free.View(Free.View(Free.Global(name, 0), 0), 0)"),
    complaint: /'ThreadIdent' is not assignable/,
  },
  "a value in place of a place": {
    wrong: "Flat.ByRef(Flat.Load(Flat.Referent(0, 17), 17));",
    right: "Flat.ByRef(Flat.Referent(0, 17));",
    complaint: /Load.* is not assignable to parameter of type 'Place'/,
  },
  "passes out of order": {
    wrong: "Route.from(Named).add(rewriteThreadvars).add(assignTlsOffsets);",
    right: "Route.from(Named).add(assignTlsOffsets).add(rewriteThreadvars);",
    complaint: /TlsAssigned/,
  },
  "a skipped pass that changes no grammar": {
    wrong: "Route.from(RemaindersMasked).add(lowerOpenArrays);",
    right: "Route.from(RemaindersMasked).add(narrowArithmetic).add(lowerOpenArrays);",
    complaint: /Narrowed/,
  },
  "an instruction whose effects are not declared": {
    wrong: inRoot(fence.undeclared),
    right: inRoot(fence.declared),
    complaint: /'may' is missing/,
  },
  "a graph instruction in a delta whose effects are not declared": {
    wrong: inDelta("Instruction", fence.undeclared),
    right: inDelta("Instruction", fence.declared),
    complaint: /'may' is missing/,
  },
  "a graph ending in a delta whose effects are not declared": {
    wrong: inDelta("Ending", fence.undeclared),
    right: inDelta("Ending", fence.declared),
    complaint: /'may' is missing/,
  },
  "a type id given as an offset": {
    wrong: "(base: Free.TlsBase) => Free.TlsBase(base.type, base.type);",
    right: "(base: Free.TlsBase) => Free.TlsBase(base.offset, base.type);",
    complaint: /'TypeId' is not assignable to parameter of type 'Quantity'/,
  },
  "a block given as a register": {
    wrong: "(branch: graph.Branch) => graph.Return(branch.whenTrue);",
    right: "(branch: graph.Branch) => graph.Return(branch.left);",
    complaint: /'BlockId' is not assignable to parameter of type 'RegisterId/,
  },
  "an optimiser before SSA": {
    wrong: "Route.from(Named).add(inline);",
    right: "Route.from(Ssa).add(removeDeadCode).add(inline).add(removeDeadCode);",
    complaint: /Ssa/,
  },
};

const folder = mkdtempSync(join(tmpdir(), "nanopas-types-"));
let complaints: string[] = [];

beforeAll(() => {
  Object.values(mistakes).forEach(({ wrong, right }, index) => {
    writeFileSync(join(folder, `wrong${index}.mts`), imports + wrong);
    writeFileSync(join(folder, `right${index}.mts`), imports + right);
  });
  const config = {
    extends: `${root}/tsconfig.json`,
    compilerOptions: { types: [], rewriteRelativeImportExtensions: false },
    include: ["*.mts"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync(process.execPath, [`${root}/node_modules/typescript/bin/tsc`], {
    cwd: folder,
    encoding: "utf8",
  });
  complaints = stdout.split(/\n(?=\S)/);
});

afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.keys(mistakes).map((name, index) => [name, index] as const))("tsc rejects %s", (name, index) => {
  const about = (file: string) =>
    complaints.filter((complaint) => complaint.startsWith(`${file}${index}.mts`)).join("\n");
  expect(about("wrong")).toMatch(mistakes[name].complaint);
  expect(about("right")).toBe("");
});
