/** What an export publishes. */
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../../dist/nanopas.js");
const root = mkdtempSync(join(tmpdir(), "nanopas-export-"));
afterAll(() => rmSync(root, { recursive: true }));

function save(path: string, text: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const nanopas = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [command, ...args], { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });

const plugin = (name: string) => `export default { name: "${name}", after: "elaborate", run: (program) => program };`;

save("secret-a/main.pas", "uses Shapes; {$I near.inc} {$I here.inc} begin WriteLn(Sides, Near, Here) end.");
save("secret-a/near.inc", "const Near = 4;");
save("secret-b/shapes.pas", "unit Shapes; interface {$I sides.inc} implementation end.");
save("secret-c/sides.inc", "const Sides = 3;");
save("secret-d/node_modules/old/index.js", "/*! Licence of old */ exports.same = (x) => x;");
save(
  "secret-d/idle.mjs",
  `import { same } from "old"; import { definePlugin } from "./kit.mjs"; same(definePlugin); ${plugin("idle")}`,
);
save("secret-d/kit.mjs", "export const definePlugin = 1;");
save("work/here.inc", "const Here = 5;");
const work = join(root, "work");

let sites = 0;

/** Exports a site, checks that no file of it names a folder of this test, and gives its project. */
function exportFrom(cwd: string, ...args: string[]) {
  const site = join(root, `site${++sites}`);
  nanopas(cwd, "explore", ...args, "--export", site);
  const telling = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => {
    const text = statSync(join(site, path)).isFile() ? readFileSync(join(site, path), "latin1") : "";
    return [/secret-[a-d]/.exec(text)?.[0] ?? basename(root), dirname(command)].some((word) => text.includes(word));
  });
  expect(telling).toEqual([]);
  return { site, project: JSON.parse(readFileSync(join(site, "project.json"), "utf8")) };
}

test.each([
  ["absolute paths", root],
  ["paths that leave the working folder", ".."],
])("publishes no folder of %s, and what it publishes compiles", (_, top) => {
  const flags = [`-Fu${top}/secret-b`, `-Fi${top}/secret-c`, "--plugin", `${top}/secret-d/idle.mjs`];
  const { site, project } = exportFrom(work, `${top}/secret-a/main.pas`, ...flags);
  expect([project.program.main, project.plugins[0].file]).toEqual(["main.pas", "idle.mjs"]);
  expect(readFileSync(join(site, "plugins/0.js"), "utf8")).toContain("Licence of old");

  for (const [path, text] of Object.entries(project.program.files)) save(`copy${sites}/${path}`, text);
  const { unitPaths, includePaths } = project.options;
  const folders = [`-Fu${unitPaths.join(";")}`, `-Fi${includePaths.join(";")}`];
  expect(nanopas(join(root, `copy${sites}`), "eval", "main.pas", ...folders)).toBe("345\n");
});

test("publishes no folder from the top of the disk, nor without a file", () => {
  save("secret-a/alone.pas", "begin end.");
  expect(exportFrom("/", join(root, "secret-a/alone.pas")).project.program.main).toBe("alone.pas");
  expect(exportFrom(work, `-Fu${root}/secret-b`).project.program).toBe(null);
});

test("keeps the paths inside the working folder", () => {
  save("work/src/own.pas", "uses Tool; begin end.");
  save("work/lib/tool.pas", "unit Tool; interface implementation end.");
  const { program, options } = exportFrom(work, "./src/own.pas", "-Fulib").project;
  expect([Object.keys(program.files), options.unitPaths]).toEqual([["src/own.pas", "lib/tool.pas"], ["lib"]]);
});

test.each([
  ["stage.json", "--json", "stage.json"],
  ["stage.ir", "--text", "stage.ir.json"],
])("publishes no folder that %s was made from, and it still runs", (file, flag, published) => {
  const source = [join(root, "secret-a/main.pas"), `-Fu${root}/secret-b`, `-Fi${root}/secret-c`];
  save(`work/${file}`, nanopas(work, "show", ...source, "--after", "lower-for", flag));
  save("work/public.json", exportFrom(work, file).project.program.files[published]);
  expect(nanopas(work, "eval", "public.json")).toBe("345\n");
});

test("takes a removed plug-in off the site, and leaves the user's own files", () => {
  for (const name of ["question", "answer"]) save(`work/${name}.mjs`, plugin(name));
  nanopas(work, "explore", "--plugin", "question.mjs", "--plugin", "answer.mjs", "--heap-debug", "--export", "site");
  save("work/site/plugins/notes.txt", "mine");
  nanopas(work, "explore", "--plugin", "question.mjs", "--export", "site");
  expect(readdirSync(join(work, "site/plugins")).toSorted()).toEqual(["0.js", "notes.txt"]);
  expect(existsSync(join(work, "site/prebuilt/wasm32-wasi+heap-debug"))).toBe(false);
});
