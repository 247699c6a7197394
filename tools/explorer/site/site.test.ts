/** `nanopas explore`, as far as it can be tried without a browser. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openText, snapshotOf } from "../../index.ts";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../../dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-site-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);
const explore = (...args: string[]) =>
  spawnSync(process.execPath, [command, "explore", ...args], { cwd, encoding: "utf8" });

save("main.pas", "uses Shapes; begin WriteLn(Sides) end.");
save("shapes.pas", "unit Shapes; interface {$I sides.inc} implementation end.");
save("sides.inc", "const Sides = 3;");
save("private.pas", "not for the page");
save("disk.mjs", 'import "node:fs"; export default { name: "disk", after: "elaborate", run: (program) => program };');
save("huge.pas", `begin ${"WriteLn;".repeat(200_000)} end.`);
mkdirSync(join(cwd, "home"));
save("home/index.html", "mine");

test("serves the explorer and the program's own sources on loopback, and nothing else", async () => {
  const child = spawn(process.execPath, [command, "explore", "main.pas"], { cwd });
  onTestFinished(() => void child.kill());
  const url = new URL(String(await once(child.stdout, "data")));
  expect(url.hostname).toBe("127.0.0.1");
  const files = async () => (await (await fetch(new URL("project.json", url))).json()).program.files;
  expect(Object.keys(await files())).toEqual(["main.pas", "shapes.pas", "sides.inc"]);

  const statusOf = async (path: string, host = url.host) =>
    (await once(get(url, { path, headers: { host }, agent: false }), "response"))[0].resume().statusCode;
  for (const path of ["/private.pas", "/../private.pas", "/%2e%2e/private.pas", `/${cwd}/private.pas`, "/assets/"])
    expect(await statusOf(path)).toBe(404);
  expect([await statusOf("/%"), await statusOf("/project.json", "elsewhere.example")]).toEqual([400, 403]);

  save("sides.inc", "const Sides = 4;");
  expect(await statusOf("/")).toBe(200);
  expect((await files())["sides.inc"]).toContain("4");
  expect(explore("--port", url.port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot serve on port"),
  });
});

test("proves what its own page posts, and nothing that another page does", async () => {
  const child = spawn(process.execPath, [command, "explore", "--port", "0"], { cwd });
  onTestFinished(() => void child.kill());
  const url = new URL("prove", String(await once(child.stdout, "data")));
  const post = (body: string, headers = {}) =>
    fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", origin: url.origin, ...headers },
    });
  const [before, after] = ["build-cfg", "convert-to-ssa"].map((pass) =>
    JSON.stringify(
      snapshotOf(
        openText("var x: Byte; procedure P; var i: Byte; begin for i := 1 to x do Inc(x) end; begin P end.").after(
          pass,
        ),
      ),
    ),
  );
  const question = JSON.stringify({ before, after, routine: "P" });
  expect(await (await post(question)).json()).toEqual({ routines: [{ name: "P", status: "proved" }] });

  for (const headers of [{ origin: "http://elsewhere.example" }, { origin: "null" }, { "content-type": "text/plain" }])
    expect((await post(question, headers)).status).toBe(403);
  for (const body of ["", "null", JSON.stringify({ before: "private.pas", after: "private.pas" })])
    expect(Object.keys(await (await post(body)).json())).toEqual(["fault"]);
});

test("takes a usual port, where the browser has kept the user's programs", async () => {
  const child = spawn(process.execPath, [command, "explore"], { cwd });
  onTestFinished(() => void child.kill());
  const { port } = new URL(String(await once(child.stdout, "data")));
  expect(Number(port)).toSatisfy((number) => number >= 6226 && number < 6326);
});

test("exports over an earlier export, but over nothing else", () => {
  expect([explore("--export", "site").status, explore("main.pas", "--export", "site").status]).toEqual([0, 0]);
  expect(readFileSync(join(cwd, "site/project.json"), "utf8")).toContain("Shapes");
  expect(explore("--export", "home")).toMatchObject({ status: 2, stderr: expect.stringContaining("would overwrite") });
  expect(readFileSync(join(cwd, "home/index.html"), "utf8")).toBe("mine");
});

test.each([
  ["missing.pas", "there is no file missing.pas"],
  ["huge.pas", "too large for the explorer"],
  ["--plugin=disk.mjs", "cannot run in a browser"],
  ["--optimise=nothing", "no optimiser named nothing"],
])("refuses %s", (argument, message) => {
  expect(explore(argument, "--export", "refused")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("an export bundles a plug-in in TypeScript with the parts of nanopas that it imports", () => {
  const imports = `import { mapRoutines } from "nanopas/graph"; import { Ssa } from "nanopas/languages/Ssa";`;
  save(
    "typed.ts",
    `${imports} const name: string = Ssa.name; export default { name, after: "inline", run: (p) => mapRoutines(p, (r) => r) };`,
  );
  expect(explore("main.pas", "--plugin", "typed.ts", "--export", "typed").status).toBe(0);
  const input = `${readFileSync(join(cwd, "typed/plugins/0.js"), "utf8")}; console.log("loaded")`;
  expect(spawnSync(process.execPath, ["--input-type=module"], { cwd, input, encoding: "utf8" }).stdout).toBe(
    "loaded\n",
  );
});
