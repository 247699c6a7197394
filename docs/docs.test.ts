/** Keeps the manual true. `make docs` rewrites what these tests compare. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { runsNow } from "../properties/testing/effort.ts";
import { referencePages } from "../tools/build/reference.ts";

const root = resolve(import.meta.dirname, "..");
const command = process.env.NANOPAS_COMMAND ?? join(root, "dist/nanopas.js");
const inDocs = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).map((name) => join("docs", name));
const generated = referencePages();
const pages = ["README.md", ...inDocs].filter((path) => path.endsWith(".md") && !generated.has(path));
const slowPages = ["docs/fuzzing.md", "docs/course/tour.md"];

/** A console block is `$ nanopas ...` or `$ cat FILE` lines, run at the root, each followed by all that it prints. */
function transcript(block: string) {
  return [...block.matchAll(/^\$ (.*)$/gm)].map(([line, words]) => {
    const [program, ...args] = words.split(" ");
    if (program === "cat") return `${line}\n${readFileSync(join(root, args[0]), "utf8")}`;
    expect(program).toBe("nanopas");
    const { stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
      cwd: root,
      input: "",
      encoding: "utf8",
    });
    return `${line}\n${stdout}${stderr}`;
  });
}

test.each([...generated])("%s is generated from the definitions", (path, text) =>
  expect(text).toMatchFileSnapshot(join(root, path)),
);

describe.each(pages)("%s", (path) => {
  const text = readFileSync(join(root, path), "utf8");

  test("links to files that exist", () => {
    const prose = text.replace(/```.*?```|`.*?`/gs, "");
    const links = [...prose.matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, target]) => target);
    expect(links.filter((target) => !existsSync(join(root, dirname(path), target)))).toEqual([]);
  });

  // The listings are those of an x86-64 Linux host.
  const hasListings = text.includes("```console\n") && process.platform === "linux" && process.arch === "x64";
  test.runIf(hasListings && runsNow(!slowPages.includes(path)))("shows what its commands print", async () => {
    const current = text.replace(/(?<=^```console\n).*?(?=^```$)/gms, (block) => transcript(block).join(""));
    await expect(current).toMatchFileSnapshot(join(root, path));
  });
});
