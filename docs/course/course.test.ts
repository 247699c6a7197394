/** Does what the course asks of a student. `make docs` rewrites the listings that it compares. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";

const here = import.meta.dirname;
const root = resolve(here, "../..");
const command = process.env.NANOPAS_COMMAND ?? join(root, "dist/nanopas.js");

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "nanopas-course-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A folder in which the built package and TypeScript are installed. */
function project() {
  const folder = emptyFolder();
  const links = {
    nanopas: dirname(dirname(command)),
    ".bin/nanopas": command,
    ".bin/tsc": join(root, "node_modules/.bin/tsc"),
  };
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, "node_modules", name));
  return folder;
}

function checkout() {
  const folder = emptyFolder();
  for (const name of ["languages", "passes", "properties", "runtime", "tools", "package.json", "tsconfig.json"])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  return folder;
}

function edit(path: string, diff: string) {
  const lines = diff.trimEnd().split("\n");
  const [before, after] = ["+", "-"].map((other) =>
    lines.flatMap((line) => (line[0] === other ? [] : line.slice(1))).join("\n"),
  );
  const parts = readFileSync(path, "utf8").split(before);
  expect(parts.length - 1, `the times that ${path} has ${before}`).toBe(1);
  writeFileSync(path, parts.join(after));
}

/** `npx` is stood in for, so that it can fetch nothing. */
function transcript(session: string, cwd: string) {
  return [...session.matchAll(/^\$ (.*)$/gm)].map(([line, words]) => {
    const script = `npx() { PATH="node_modules/.bin:$PATH" "$@"; }; { ${words}; } 2>&1`;
    const { stdout, status } = spawnSync("sh", ["-c", script], { cwd, input: "", encoding: "utf8" });
    // Only the fuzzer and the prover, which are there to find a fault, may fail.
    if (!/fuzz|prove/.test(words)) expect(status, stdout).toBe(0);
    return `${line}\n${stdout}`;
  });
}

/** Follows a page: a block with `file=` is written or applied there, and a `shell-session` is run. */
async function follow(page: string, folder: string) {
  const path = join(here, page);
  const blocks = /^```([\w-]+)(?: file=(\S+))?\n(.*?)^```$/gms;
  const current = readFileSync(path, "utf8").replace(blocks, (whole, kind, file, body) => {
    if (kind === "shell-session") return `\`\`\`${kind}\n${transcript(body, folder).join("")}\`\`\``;
    if (kind === "diff") edit(join(folder, file), body);
    else if (file) writeFileSync(join(folder, file), body);
    return whole;
  });
  await expect(current).toMatchFileSnapshot(path);
  return current;
}

function expectWellTyped(cwd: string) {
  const compilerOptions = { module: "nodenext", strict: true, skipLibCheck: true, noEmit: true };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(spawnSync("node_modules/.bin/tsc", { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
}

// The listings are those of an x86-64 Linux host.
describe.runIf(process.platform === "linux" && process.arch === "x64")("the course", () => {
  test("a pass of one's own is refuted, then repaired", async () => {
    expect(await follow("own-pass.md", project())).toMatch(/^mask is at fault.*^No pass is blamed\.$/ms);
  });

  test("a range-check elimination of under 80 lines is refuted, then proved", async () => {
    const folder = project();
    const page = await follow("range-checks.md", folder);
    expect(page).toMatch(
      /Step = 2147483647.*^ranges is at fault.*^Every changed routine is proved for all inputs: 2/ms,
    );
    expect(readFileSync(join(folder, "ranges.mts"), "utf8").split("\n").length).toBeLessThan(80);
    expectWellTyped(folder);
  });

  test.each(["graph.md", "library.md"])(
    "the plug-in of %s is well typed, and does what the page shows",
    async (page) => {
      const folder = project();
      await follow(join("..", page), folder);
      expectWellTyped(folder);
    },
  );

  test("a new form is added to a copy of the compiler", async () => {
    expect(await follow("new-form.md", checkout())).toMatch(/^find-multiples agrees\nmask-multiples agrees$/m);
  });
});
